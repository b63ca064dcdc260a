import { indexNodes, type NodeLocation, type TreeNode } from '../components/tree.ts';
import { type Asset, type Assets, extendedDataFields, indexAssets } from '../content/asset.ts';
import {
  ASSET_FIELDS,
  type AssetField,
  asJson,
  changedFieldsOf,
  isSameValue,
} from '../content/fields.ts';
import { requireAsset } from '../edits/targets.ts';
import type { Json } from '../json/json.ts';
import { mergeIds } from '../json/lists.ts';
import { type MergeConflict, merge } from '../json/merge/merge.ts';
import {
  joinSections,
  locationsWithin,
  sectionsOf,
  splitSections,
  withNodes,
} from './joined-sections.ts';

/** A page and its sections on both sides of a change. */
export interface Sides {
  before: Assets;
  after: Assets;
}

/** A part of a change that later work builds on, and that is therefore not taken back. */
export type Clash = { asset: Asset; field: AssetField } | { node: TreeNode; isGone: boolean };

/**
 * The page and its sections as they are `now`, less one earlier change. Later work stays, and a node
 * is followed from section to section. Throws `EditRefused` if no part can be told from later work.
 */
export function undoChange(
  pageId: string,
  now: Assets,
  change: Sides,
): { assets: Assets; clashes: Clash[] } {
  const { sections, clashes } = undoContent(pageId, now, change);
  const page = { ...requireAsset(now, pageId), section_ids: sections.map(({ id }) => id) };
  const undone = [page, ...sections].map((asset) => undoFields(asset, change));
  return {
    assets: indexAssets(undone.map(({ asset }) => asset)),
    clashes: [...undone.flatMap((each) => each.clashes), ...clashes],
  };
}

function undoFields(current: Asset, change: Sides): { asset: Asset; clashes: Clash[] } {
  const [before, after] = [change.before.get(current.id), change.after.get(current.id)];
  if (!before || !after) return { asset: current, clashes: [] };

  const clashes: Clash[] = [];
  const fields = changedFieldsOf(before, after).filter(
    (field) => field !== 'tree' && field !== 'section_ids',
  );
  const values = fields.map((field) => {
    const [was, became, is] = [before, after, current].map((asset) => asJson(asset)[field]);
    const { value, isClash } = undoValue(field, was, became, is);
    if (isClash) clashes.push({ asset: current, field });
    return [field, value];
  });
  const asset: Asset = { ...current, ...Object.fromEntries(values) };
  return { asset: { ...asset, ...extendedDataFields(asset.extended_data) }, clashes };
}

function undoValue(field: AssetField, ...[was, became, is]: (Json | undefined)[]) {
  const { isSet, essence } = ASSET_FIELDS[field];
  if (isSet) {
    const sets = [became ?? [], was ?? [], is ?? []] as [string[], string[], string[]];
    return { value: mergeIds(...sets), isClash: false };
  }
  if (isSameValue(field, is, became)) return { value: was, isClash: false };
  // Half of one theme or address and half of another would be neither.
  if (essence) return { value: is, isClash: !isSameValue(field, is, was) };
  const { value, conflicts } = merge(became, is, was);
  return { value, isClash: conflicts.length > 0 };
}

function undoContent(pageId: string, now: Assets, { before, after }: Sides) {
  const current = sectionsOf(now, pageId);
  const listed = new Set([...current, ...sectionsOf(after, pageId)].map(({ id }) => id));
  // Only trees are merged here, so each section has the fields that it has now.
  const treesOf = (assets: Assets) =>
    sectionsOf(assets, pageId).map(({ id, tree }) => ({ ...requireAsset(now, id), tree }));
  // A section that comes back brings what other pages have done to it meanwhile.
  const earlier = treesOf(before).map((section) => {
    if (listed.has(section.id)) return section;
    const { value } = merge(after.get(section.id)?.tree, now.get(section.id)?.tree, section.tree);
    return { ...section, tree: value as TreeNode | null };
  });

  const [base, mine, theirs] = [
    joinSections(treesOf(after)),
    joinSections(current),
    joinSections(earlier),
  ];
  const { value, conflicts } = merge(base, mine, theirs);
  const [here, old] = [indexNodes(mine), indexNodes(theirs)];

  /** What the change added stays whole, once later work is anywhere in it. */
  const topOf = (location: NodeLocation): NodeLocation => {
    const holder = location.parent?.location;
    return holder && !old.has(location.node.id) && !old.has(holder.node.id)
      ? topOf(holder)
      : location;
  };
  const clashing = new Map(
    conflicts.flatMap(({ path }) => {
      const id = nodeIdAt(path) ?? mine.id;
      const location = here.get(id) ?? old.get(id);
      return location ? [[topOf(location).node.id, topOf(location).node] as const] : [];
    }),
  );
  const added = [...clashing.keys()].filter((id) => !old.has(id));
  const tree = withNodes(
    value as TreeNode,
    added.flatMap((id) => locationsWithin(here, id)),
  );
  return {
    sections: splitSections(tree, current, earlier),
    clashes: [...clashing.values()].map((node) => ({ node, isGone: !here.has(node.id) })),
  };
}

/** The innermost node on a path of the form `slotMap, slot, id, slotMap, slot, id, …`. */
function nodeIdAt([key, , id, ...rest]: MergeConflict['path']): string | undefined {
  return key === 'slotMap' && id !== undefined ? (nodeIdAt(rest) ?? String(id)) : undefined;
}
