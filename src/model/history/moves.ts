// Going back in one place must neither double what has left it since, nor lose what has come to it.
// Either stays where it is now.
import { indexNodes, lineage, type NodeLocation, type TreeNode } from '../components/tree.ts';
import { type Asset, type Assets, isPage } from '../content/asset.ts';
import { weave } from '../json/lists.ts';
import {
  joinSections,
  locationsWithin,
  splitSections,
  withNodes,
  withoutNodes,
} from './joined-sections.ts';

/** A section that a node has moved `to` and is in now, or has moved `from`. For a section, a page. */
export interface Move {
  /** A node's lasting id, or a section's id. */
  id: string;
  direction: 'to' | 'from';
  place: { id: string; title: string };
}

/** What stays where it is, and the move that is the reason. A section is a node with its title as label. */
export interface Stay extends Move {
  node: TreeNode;
}

/** The nodes and sections that only one side has, or that the two have in different sections. */
export function idsAtStake(now: readonly Asset[], wanted: readonly Asset[]): string[] {
  const homesIn = (sections: readonly Asset[]) =>
    new Map([...indexNodes(joinSections(sections))].map(([id, at]) => [id, lineage(at)[1]?.id]));
  const [here, there] = [homesIn(now), homesIn(wanted)];
  return [...new Set([...here.keys(), ...there.keys()])].filter(
    (id) => here.get(id) !== there.get(id),
  );
}

/**
 * `wanted`, less what has moved away and with what has moved in. `moves` are those whose other end is
 * not going back too. `elsewhere` are wanted sections that only other pages show now, as they stand.
 */
export function keepMoved(
  now: readonly Asset[],
  wanted: readonly Asset[],
  moves: readonly Move[],
  elsewhere: readonly Asset[] = [],
): { sections: Asset[]; stays: Stay[] } {
  const joined = joinSections(wanted);
  const old = indexNodes(joined);
  const here = indexNodes(joinSections(now));
  const shown = indexNodes(joinSections([...now, ...elsewhere]));
  const gone = moves.filter(
    ({ id, direction }) => direction === 'to' && old.has(id) && !here.has(id),
  );
  const come = moves.filter(
    ({ id, direction }) => direction === 'from' && shown.has(id) && !old.has(id),
  );

  // What has left may have held a node that is still here.
  const staying = [...here.values()].filter(({ node }) => old.has(node.id));
  const tree = withNodes(withoutNodes(joined, new Set(gone.map(({ id }) => id))), [
    ...staying,
    ...come.flatMap(({ id }) => locationsWithin(shown, id)),
  ]);
  return {
    sections: splitSections(tree, wanted, [...now, ...elsewhere]),
    stays: [...outermost(gone, old), ...outermost(come, shown)],
  };
}

/** One stay for each subtree, at its top. */
function outermost(moves: readonly Move[], index: ReadonlyMap<string, NodeLocation>): Stay[] {
  const byId = new Map(moves.map((move) => [move.id, move]));
  return [...byId.values()].flatMap((move) => {
    const location = index.get(move.id);
    const top = location && lineage(location).find(({ id }) => byId.has(id));
    return top?.id === move.id ? { ...move, node: top } : [];
  });
}

/**
 * The sections whose nodes a revert of one asset takes away and brings: a section's own two states, or
 * those that a page would drop and list again. `assets` has the latter.
 */
export function sectionsAtStake(
  current: Asset,
  reverted: Asset,
  assets: Assets,
): [Asset[], Asset[]] {
  if (!isPage(current)) return [[current], [reverted]];
  const onlyIn = (page: Asset, other: Asset) =>
    page.section_ids.flatMap((id) =>
      other.section_ids.includes(id) ? [] : (assets.get(id) ?? []),
    );
  return [onlyIn(current, reverted), onlyIn(reverted, current)];
}

/** What a revert of one asset leaves, given the moves of its `sectionsAtStake`. No other asset changes. */
export function revertAroundMoves(
  current: Asset,
  reverted: Asset,
  assets: Assets,
  moves: readonly Move[],
): { asset: Asset; stays: Stay[] } {
  const [now, wanted] = sectionsAtStake(current, reverted, assets);
  const outside = moves.filter(({ place }) => place.id !== current.id);
  if (!isPage(current)) {
    const { sections, stays } = keepMoved(now, wanted, outside);
    return { asset: { ...reverted, tree: sections[0]?.tree ?? current.tree }, stays };
  }

  // A page cannot change its sections' nodes, so a section stays or goes whole.
  const heldBack = (sections: Asset[], direction: Move['direction']) =>
    sections.flatMap((section) => {
      const others = outside.filter(
        (move) => move.direction === direction && move.place.id !== section.id,
      );
      const stays = outermost(others, indexNodes(joinSections([section])));
      return stays.length > 0 ? { id: section.id, stays } : [];
    });
  const [kept, away] = [heldBack(now, 'from'), heldBack(wanted, 'to')];
  const listed = reverted.section_ids.filter((id) => !away.some((section) => section.id === id));
  const dropped = now.filter(({ id }) => !kept.some((section) => section.id === id));
  const remaining = current.section_ids.filter(
    (id) => !dropped.some((section) => section.id === id),
  );
  return {
    asset: { ...reverted, section_ids: weave(listed, remaining) },
    stays: [...kept, ...away].flatMap(({ stays }) => stays),
  };
}
