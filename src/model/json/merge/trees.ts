import { indexNodes, type NodeLocation, type TreeNode } from '../../components/tree.ts';
import { findTreeFault } from '../../components/tree-structure.ts';
import { isEqual, type Json, type JsonObject, own } from '../json.ts';
import type { Choice, MergeConflict } from './merge.ts';
import { mergeOrder } from './order.ts';

type Sides<Value> = Record<'base' | 'mine' | 'theirs', Value>;
type Path = MergeConflict['path'];

/** What a tree needs of the merge that it is part of. */
interface Merger {
  mergeValues(sides: MergeConflict): Json | undefined;
  clash(conflict: MergeConflict): Choice | undefined;
}

/** Whether all three are sound trees of nodes, from one root. */
export function isSameTree(sides: Sides<JsonObject>): sides is Sides<TreeNode> {
  const trees = Object.values(sides);
  return (
    trees.some(({ slotMap }) => slotMap !== undefined) &&
    trees.every((tree) => tree.id === sides.base.id && !findTreeFault(tree))
  );
}

const mapSides = <From, To>({ base, mine, theirs }: Sides<From>, read: (side: From) => To) => ({
  base: read(base),
  mine: read(mine),
  theirs: read(theirs),
});

const holderOf = (location: NodeLocation | undefined) =>
  location?.parent && { node: location.parent.location.node.id, slot: location.parent.slot };

const withoutSlots = (location: NodeLocation | undefined) =>
  location && { ...location.node, slotMap: undefined };

function pathTo({ node, parent }: NodeLocation): Path {
  return parent ? [...pathTo(parent.location), 'slotMap', parent.slot, node.id] : [];
}

/** Merges where each node stands apart from what it says, so that a move and an edit never meet. */
export function mergeTrees(at: Path, trees: Sides<TreeNode>, merger: Merger): TreeNode {
  const indexes = mapSides(trees, indexNodes);
  const locationsOf = (id: string) => mapSides(indexes, (index) => index.get(id));
  const pathOf = (id: string) => {
    const { base, mine, theirs } = locationsOf(id);
    return [...at, ...pathTo(mine ?? theirs ?? base ?? { node: trees.base })];
  };

  const places = placeNodes(indexes, (id) => {
    const nodes = mapSides(locationsOf(id), (location) => location?.node);
    return merger.clash({ path: pathOf(id), ...nodes }) === 'theirs' ? 'theirs' : 'mine';
  });

  function build(id: string): TreeNode {
    const locations = locationsOf(id);
    const fields = mapSides(locations, withoutSlots);
    const merged =
      fields.mine && fields.theirs
        ? merger.mergeValues({ path: pathOf(id), ...fields })
        : (fields.mine ?? fields.theirs);
    const { slotMap: _, ...node } = merged as TreeNode;

    const slotMaps = mapSides(locations, (location) => location?.node.slotMap);
    const names = Object.keys({ ...slotMaps.mine, ...slotMaps.theirs });
    const slots = names.flatMap((slot) => {
      const lists = mapSides(slotMaps, (slotMap) => own(slotMap, slot));
      const order = mapSides(lists, (list = []) => list.map((child) => child.id));
      const isHere = (child: string) => isEqual(holderOf(places.get(child)), { node: id, slot });
      const ids = mergeOrder(order.base, order.mine, order.theirs, isHere, () =>
        merger.clash({ path: [...pathOf(id), 'slotMap', slot], ...lists }),
      );
      return ids.length > 0 || isKept(lists) ? [[slot, ids.map(build)] as const] : [];
    });
    const hasSlots = slots.length > 0 || isKept(slotMaps);
    return hasSlots ? { ...node, slotMap: Object.fromEntries(slots) } : node;
  }

  return build(trees.base.id);
}

/** Whether a side has added the thing, or neither has taken it away. */
function isKept({ base, mine, theirs }: Sides<unknown>): boolean {
  return Boolean(base ? mine && theirs : mine || theirs);
}

/**
 * Each node that stays, with its location on the side that decides where it stands. A node is contested
 * if the sides moved it to different slots, or if one took away what the other's work depends on. It
 * then stands where the winner of its `contest` has it, or nowhere if that side has none.
 */
function placeNodes(
  sides: Sides<Map<string, NodeLocation>>,
  contest: (id: string) => 'mine' | 'theirs',
) {
  const { base, mine, theirs } = sides;
  const places = new Map<string, NodeLocation>();
  const winners = new Map<string, Map<string, NodeLocation>>();

  for (const id of new Set([...mine.keys(), ...theirs.keys()])) {
    const [was, own, other] = [base.get(id), mine.get(id), theirs.get(id)];
    const isMoved = (now: NodeLocation | undefined) =>
      Boolean(was) !== Boolean(now) || !isEqual(holderOf(was), holderOf(now));
    const isEdited = (now: NodeLocation | undefined) =>
      isMoved(now) || !isEqual(withoutSlots(was), withoutSlots(now));

    const isContested =
      own && other
        ? isMoved(own) && isMoved(other) && !isEqual(holderOf(own), holderOf(other))
        : was && isEdited(own ?? other);
    if (isContested) winners.set(id, sides[contest(id)]);
    const place = (winners.get(id) ?? (isMoved(own) ? mine : theirs)).get(id);
    if (place) places.set(id, place);
  }

  /** False for a node whose holder is gone, or which two moves have put inside itself. */
  function reachesRoot(id: string): boolean {
    const passed = new Set<string>();
    for (let place = places.get(id); place && !passed.has(place.node.id); ) {
      if (!place.parent) return true;
      passed.add(place.node.id);
      place = places.get(place.parent.location.node.id);
    }
    return false;
  }

  // Parents come before children, so what is inside a contested node goes the same way.
  for (const id of [...places.keys()]) {
    if (reachesRoot(id)) continue;
    const holder = holderOf(places.get(id))?.node ?? '';
    const winner = winners.get(id) ?? winners.get(holder) ?? sides[contest(id)];
    winners.set(id, winner);
    if (!winner.has(id)) places.delete(id);
    for (let step = winner.get(id); step && !reachesRoot(id); step = step.parent?.location)
      places.set(step.node.id, step);
  }
  return places;
}
