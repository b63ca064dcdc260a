import { locate, replaceNode } from '../components/tree.ts';
import { findNodeFault, findTreeFault } from '../components/tree-structure.ts';
import type { Asset } from '../content/asset.ts';
import {
  type Assets,
  COMPONENT_SUBTYPE,
  extendedDataFields,
  newAsset,
  OUTLET_SUBTYPE,
  SECTION_TYPE,
} from '../content/asset.ts';
import type { AssetField } from '../content/fields.ts';
import { ASSET_FIELDS, asJson, isSameValue } from '../content/fields.ts';
import type { Json, JsonObject } from '../json/json.ts';
import { isEqual } from '../json/json.ts';
import { mergeIds } from '../json/lists.ts';
import { isPathBlocked, readPath, writePath } from '../json/paths.ts';
import type { CreateEdit, Edit, MoveEdit, RemoveEdit, SetEdit } from './edit.ts';
import { fieldSetBy } from './edit.ts';
import { putIn, requireItem, takeOut } from './lists.ts';
import { EditRefused } from './refusal.ts';
import { requireAsset, requireNode, withAsset } from './targets.ts';

/**
 * The assets after the edits. Pure; whatever an edit did not touch keeps its identity.
 * Throws `EditRefused` if a target is gone or differs from what the edit recorded, or if the edit
 * would make a cycle or repeat an id. Edits of themes are left to `applyToRecords`.
 */
export function apply(assets: Assets, edits: readonly Edit[]): Assets {
  return edits.reduce(applyOne, assets);
}

function applyOne(assets: Assets, edit: Edit): Assets {
  switch (edit.op) {
    case 'create':
      return applyCreate(assets, edit);
    case 'set':
      return edit.node === undefined
        ? applyToField(assets, edit)
        : applyToNode(assets, edit, edit.node);
    case 'set-theme':
      return assets;
    case 'insert':
      return putIn(assets, edit.at, edit.item);
    case 'remove':
      return applyRemove(assets, edit);
    case 'move':
      return applyMove(assets, edit);
  }
}

function applyCreate(assets: Assets, { section }: CreateEdit): Assets {
  const { id, product_id, title, tree } = section;
  if (assets.has(id)) throw new EditRefused('invalid', `The id "${id}" is taken.`);
  const fault = tree && findTreeFault(tree);
  if (fault) throw new EditRefused('invalid', fault);

  const subtype = tree ? COMPONENT_SUBTYPE : OUTLET_SUBTYPE;
  return withAsset(assets, newAsset({ id, product_id, title, tree, type: SECTION_TYPE, subtype }));
}

const cannotBeSet = ({ path }: SetEdit) =>
  new EditRefused('invalid', `"${path.join('.')}" cannot be set.`);

const changedMeanwhile = () => new EditRefused('changed', 'Someone has changed the same value.');

/** `holder` with the edit made, if it still has the value that the edit recorded. */
function compareAndSet<Holder extends JsonObject>(holder: Holder, edit: SetEdit): Holder {
  const { path, from, to, prune } = edit;
  if (isPathBlocked(holder, path) || !isEqual(readPath(holder, path), from))
    throw changedMeanwhile();
  return writePath(holder, path, to, prune);
}

function applyToNode(assets: Assets, edit: SetEdit, id: string): Assets {
  const [part] = edit.path;
  if (part === undefined || part === 'id' || part === 'slotMap') throw cannotBeSet(edit);
  const section = requireAsset(assets, edit.asset);
  const location = requireNode(section, id);
  const node = compareAndSet(location.node, edit);
  const fault = findNodeFault(node);
  if (fault) throw new EditRefused('invalid', fault);
  return withAsset(assets, { ...section, tree: replaceNode(location, node) });
}

function applyToField(assets: Assets, edit: SetEdit): Assets {
  const field = fieldSetBy(edit);
  const hasKeys = field === 'extended_data' || field === 'public_info';
  if (!field || field === 'section_ids' || (edit.path.length > 1 && !hasKeys))
    throw cannotBeSet(edit);
  const asset = requireAsset(assets, edit.asset);
  if (field === 'tree' && !asset.tree) throw cannotBeSet(edit);

  const value = hasKeys ? compareAndSet(asJson(asset), edit)[field] : nextValue(asset, field, edit);
  const { title, holds } = ASSET_FIELDS[field];
  if (!holds(value)) throw new EditRefused('invalid', `${title} cannot hold a value of that kind.`);
  const changed: Asset = { ...asset, [field]: value };
  return withAsset(assets, { ...changed, ...extendedDataFields(changed.extended_data) });
}

function nextValue(asset: Asset, field: AssetField, { from, to }: SetEdit): Json | undefined {
  const { isSet, holds } = ASSET_FIELDS[field];
  const current = asJson(asset)[field];
  if (!isSet) {
    if (!isSameValue(field, current, from)) throw changedMeanwhile();
    return isSameValue(field, current, to) ? current : to;
  }
  const sets = [from ?? [], to ?? [], current ?? []];
  return sets.every(holds) ? mergeIds(...(sets as [string[], string[], string[]])) : undefined;
}

function applyRemove(assets: Assets, { at, item, tree }: RemoveEdit): Assets {
  const isAsSeen =
    isEqual(requireItem(assets, at, item.id), item) &&
    (!tree || isEqual(assets.get(item.id)?.tree, tree));
  if (!isAsSeen) {
    throw new EditRefused('changed', 'Someone has changed what you are removing.');
  }
  return takeOut(assets, at, item.id);
}

function applyMove(assets: Assets, { id, from, to }: MoveEdit): Assets {
  if (Boolean(from.slot) !== Boolean(to.slot)) {
    throw new EditRefused('invalid', 'A node moves between slots, and a section between pages.');
  }
  const item = requireItem(assets, from, id);
  if (to.slot && to.asset === from.asset && locate(item, to.slot.node)) {
    throw new EditRefused('invalid', 'A node cannot move into itself.');
  }
  return putIn(takeOut(assets, from, id), to, item);
}
