// Builders that read what an edit has to record. Each throws `EditRefused` if its target is gone.

import type { TreeNode } from '../components/tree.ts';
import type { Asset, Assets } from '../content/asset.ts';
import { indexAssets } from '../content/asset.ts';
import type { AssetField } from '../content/fields.ts';
import type { Json } from '../json/json.ts';
import { isEqual, isObject, type JsonObject, own } from '../json/json.ts';
import type { Path } from '../json/paths.ts';
import { countAbsentKeys, readPath } from '../json/paths.ts';
import type { InsertEdit, List, MoveEdit, Place, RemoveEdit, SetEdit, Target } from './edit.ts';
import { readList, requireItem } from './lists.ts';
import { readTarget, requireAsset, requireNode } from './targets.ts';

/** Sets the value at `path`, or deletes the key when `to` is undefined. */
export function setValue(
  assets: Assets,
  target: Target,
  path: Path,
  to: Json | undefined,
): SetEdit {
  const { asset, node } = target;
  const current = readTarget(assets, target);
  const edit: SetEdit = { op: 'set', asset, node, path, from: readPath(current, path), to };
  const prune = countAbsentKeys(current, path.slice(0, -1));
  return prune > 0 ? { ...edit, prune } : edit;
}

/** Inserts a subtree into a slot, or `{ id }` of a section into a page. */
export function insertItem(assets: Assets, at: Place, item: TreeNode): InsertEdit {
  return { op: 'insert', at: destination(assets, at), item };
}

export function removeItem(assets: Assets, list: List, id: string): RemoveEdit {
  return { op: 'remove', at: placeOf(assets, list, id), item: requireItem(assets, list, id) };
}

export function moveItem(assets: Assets, list: List, id: string, to: Place): MoveEdit {
  const from = placeOf(assets, list, id);
  const staysPut = to.before === id && to.asset === from.asset;
  return { op: 'move', id, from, to: staysPut ? from : destination(assets, to) };
}

/** Where an item stands now: before its next sibling. */
export function placeOf(assets: Assets, list: List, id: string): Place {
  const items = readList(assets, list);
  const next = items[items.findIndex((item) => item.id === id) + 1];
  return { asset: list.asset, slot: list.slot, before: next?.id ?? null };
}

/** The slot that holds a node. A section's root is in none. */
export function listHolding(assets: Assets, section: string, node: string): List | undefined {
  const { parent } = requireNode(requireAsset(assets, section), node);
  return parent && { asset: section, slot: { node: parent.location.node.id, name: parent.slot } };
}

function destination(assets: Assets, { asset, slot, before }: Place): Place {
  if (!slot) return { asset, before };
  const holder = readTarget(assets, { asset, node: slot.node });
  const prune = countAbsentKeys(holder, ['slotMap', slot.name]);
  return prune > 0 ? { asset, slot, before, prune } : { asset, slot, before };
}

/**
 * The edits that turn `opened` into `saved`, for the object at `path`. They touch only the keys that
 * differ, and record what was opened, so a colleague's work since is either kept or asked about.
 */
export function setDifference(
  assets: Assets,
  target: Target,
  path: Path,
  opened: JsonObject,
  saved: JsonObject,
): SetEdit[] {
  function compare(at: Path, from: Json | undefined, to: Json | undefined): SetEdit[] {
    if (isEqual(from, to)) return [];
    if (!isObject(from) || !isObject(to)) return [{ ...setValue(assets, target, at, to), from }];
    const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
    return [...keys].flatMap((key) => compare([...at, key], own(from, key), own(to, key)));
  }
  return compare(path, opened, saved);
}

/**
 * The edits that give an asset's fields these values. They record `seen`, the state that the values
 * were chosen from, so a colleague's work since is either kept or asked about.
 */
export function setFields(seen: Asset, values: Partial<Pick<Asset, AssetField>>): SetEdit[] {
  const { id, public_info } = seen;
  return Object.entries(values).flatMap(([field, to]) =>
    field === 'public_info'
      ? setDifference(indexAssets([seen]), { asset: id }, [field], public_info, to as JsonObject)
      : setValue(indexAssets([seen]), { asset: id }, [field], to),
  );
}
