import { locate } from '../components/tree.ts';
import { findTreeFault } from '../components/tree-structure.ts';
import {
  type Assets,
  COMPONENT_SUBTYPE,
  newAsset,
  OUTLET_SUBTYPE,
  SECTION_TYPE,
} from '../content/asset.ts';
import { isEqual } from '../json/json.ts';
import { isPathBlocked, readPath, writePath } from '../json/paths.ts';
import type { CreateEdit, Edit, MoveEdit, RemoveEdit, SetEdit } from './edit.ts';
import { putIn, requireItem, takeOut } from './lists.ts';
import { EditRefused } from './refusal.ts';
import { readTarget, withAsset, writeTarget } from './targets.ts';

/**
 * The assets after the edits. Pure; whatever an edit did not touch keeps its identity.
 * Throws `EditRefused` if a target is gone or differs from what the edit recorded, or if the edit
 * would make a cycle or repeat an id.
 */
export function apply(assets: Assets, edits: readonly Edit[]): Assets {
  return edits.reduce(applyOne, assets);
}

function applyOne(assets: Assets, edit: Edit): Assets {
  switch (edit.op) {
    case 'create':
      return applyCreate(assets, edit);
    case 'set':
      return applySet(assets, edit);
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

function applySet(assets: Assets, edit: SetEdit): Assets {
  const [part] = edit.path;
  const editable =
    edit.node === undefined
      ? part === 'extended_data'
      : part !== undefined && part !== 'id' && part !== 'slotMap';
  if (!editable) throw new EditRefused('invalid', `"${edit.path.join('.')}" cannot be set.`);

  const target = readTarget(assets, edit);
  if (isPathBlocked(target, edit.path) || !isEqual(readPath(target, edit.path), edit.from)) {
    throw new EditRefused('changed', 'Someone has changed the same value.');
  }
  return writeTarget(assets, edit, writePath(target, edit.path, edit.to, edit.prune));
}

function applyRemove(assets: Assets, { at, item }: RemoveEdit): Assets {
  if (!isEqual(requireItem(assets, at, item.id), item)) {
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
