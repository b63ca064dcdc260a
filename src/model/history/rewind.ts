// Taking a page back, with its sections: to a point of its history, or by one change.
import { indexNodes, walk } from '../components/tree.ts';
import { type Asset, type Assets, indexAssets } from '../content/asset.ts';
import { type AssetField, completeVersion, revertFields } from '../content/fields.ts';
import { lastingId } from '../edits/lasting-ids.ts';
import { requireAsset } from '../edits/targets.ts';
import { closed, joinSections, sectionsOf, withoutNodes } from './joined-sections.ts';
import { keepMoved, type Move, type Stay } from './moves.ts';
import { type Clash, type Sides, undoChange } from './undo-change.ts';

/** The versions of what a change touched, on each of its sides. */
type Touched = Record<keyof Sides, Asset[]>;

/**
 * Each change with all the assets on both its sides, found by going back from `latest`. The changes
 * come newest first and without a gap, and each has the versions of what it touched.
 */
export function withSides<Change extends Touched>(
  latest: Assets,
  changes: readonly Change[],
): (Change & { sides: Sides })[] {
  const withVersions = (assets: Assets, versions: Asset[]): Assets =>
    indexAssets([
      ...assets.values(),
      ...versions.map((version) => completeVersion(version, assets.get(version.id) ?? version)),
    ]);
  let before = latest;
  return changes.map((change) => {
    const after = withVersions(before, change.after);
    before = withVersions(after, change.before);
    return { ...change, sides: { before, after } };
  });
}

/** What a page would be if nothing bounded its going back. */
export interface Goal {
  assets: Assets;
  clashes: Clash[];
  /** The sections whose past is being taken back. A node that came from one of them needs no keeping. */
  rewound: ReadonlySet<string>;
}

/** The page less one change. Throws `EditRefused` if no part of it can be told from later work. */
export function goalOfUndo(pageId: string, now: Assets, change: Touched & { sides: Sides }): Goal {
  const rewound = new Set(change.after.map(({ id }) => id));
  return { ...undoChange(pageId, now, change.sides), rewound };
}

/** What is written on a page. The other fields say where it stands, who gets it and how it looks. */
export const WRITTEN_FIELDS: readonly AssetField[] = [
  'title',
  'description',
  'language',
  'tree',
  'section_ids',
  'extended_data',
];

/** The page and its sections with these fields as they were `then`, before the `later` changes. */
export function goalOfRestore(
  pageId: string,
  now: Assets,
  then: Assets,
  later: readonly Touched[],
  fields: readonly AssetField[] = WRITTEN_FIELDS,
): Goal {
  const old = [requireAsset(then, pageId), ...sectionsOf(then, pageId)];
  const made = later.flatMap(({ before, after }) =>
    after.filter(({ id }) => !before.some((asset) => asset.id === id)),
  );
  return {
    assets: indexAssets(
      old.map((asset) => revertFields(requireAsset(now, asset.id), asset, fields)),
    ),
    clashes: [],
    rewound: new Set([...old, ...made].map(({ id }) => id)),
  };
}

/** What bounds a rewind. */
export interface Bounds {
  /** Of the nodes and sections at stake. */
  moves: readonly Move[];
  /** The sections that other pages show. */
  shared: ReadonlySet<string>;
  /** The sections that must not change. The page may still list, drop or move them. */
  leftOut: ReadonlySet<string>;
}

/** The assets to store so that the page comes as near to its goal as its bounds allow. */
export function withinBounds(
  pageId: string,
  now: Assets,
  { assets: wanted, rewound }: Goal,
  { moves, shared, leftOut }: Bounds,
): { assets: Assets; stays: Stay[] } {
  const open = (assets: Assets) =>
    sectionsOf(assets, pageId).map((section) =>
      leftOut.has(section.id) ? closed(section) : section,
    );
  const [current, old] = [open(now), open(wanted)];
  const isAmong = (sections: Asset[], id: string) => sections.some((section) => section.id === id);
  const goesBack = ({ direction, place: { id } }: Move) =>
    !leftOut.has(id) && (direction === 'to' ? isAmong([...current, ...old], id) : rewound.has(id));
  const elsewhere = old
    .filter(({ id, tree }) => tree && shared.has(id) && !isAmong(current, id))
    .map(({ id }) => requireAsset(now, id));

  const { sections, stays } = keepMoved(
    current,
    old,
    moves.filter((move) => !goesBack(move)),
    elsewhere,
  );
  const page = { ...requireAsset(wanted, pageId), section_ids: sections.map(({ id }) => id) };
  const dropped = current.filter(({ id }) => !isAmong(sections, id));
  const changed = [...sections, ...withoutNodesOf(sections, dropped)];
  return { assets: indexAssets([page, ...changed.filter(({ id }) => !leftOut.has(id))]), stays };
}

/** A dropped section may be shown elsewhere, or later, so it gives up the nodes that go back to others. */
function withoutNodesOf(kept: Asset[], dropped: Asset[]): Asset[] {
  const taken = indexNodes(joinSections(kept));
  return dropped.flatMap((section) => {
    const { id, tree } = section;
    const isTaken = (node: string) => taken.has(lastingId(id, node));
    if (!tree || isTaken(tree.id)) return [];
    const ids = [...walk(tree)].map((node) => node.id).filter(isTaken);
    return { ...section, tree: withoutNodes(tree, new Set(ids)) };
  });
}
