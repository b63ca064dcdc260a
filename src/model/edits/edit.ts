import type { TreeNode } from '../components/tree.ts';
import type { AssetField } from '../content/fields.ts';
import { ASSET_FIELDS, isAssetField, isPageContent } from '../content/fields.ts';
import type { Json } from '../json/json.ts';
import type { Path } from '../json/paths.ts';

/** A node of a section or, without `node`, the asset itself. */
export interface Target {
  asset: string;
  node?: string;
}

/** A node's slot or, without `slot`, a page's list of sections. */
export interface List {
  asset: string;
  slot?: { node: string; name: string };
}

/** A position in a list. */
export interface Place extends List {
  /** The sibling to stand before. Null, or a sibling that is gone, means at the end. */
  before: string | null;
  /** How many of `slotMap` and the slot were absent, so that leaving can take them away again. */
  prune?: number;
}

/** Makes a section that no page lists yet. A null tree makes an outlet. */
export interface CreateEdit {
  op: 'create';
  section: { id: string; product_id: string; title: string; tree: TreeNode | null };
}

/**
 * Replaces one value of a node, or of an asset's fields. An absent `from` or `to` means that the key
 * is absent. In a set of ids, it adds and removes those by which the two differ.
 */
export interface SetEdit extends Target {
  op: 'set';
  path: Path;
  from?: Json;
  to?: Json;
  /** How many enclosing objects were absent, so that deleting can take them away again. */
  prune?: number;
}

/** In a slot, `item` is a whole subtree. In a page's list it is `{ id }` of a section. */
export interface InsertEdit {
  op: 'insert';
  at: Place;
  item: TreeNode;
  /** Kept for the edit's inverse. */
  tree?: TreeNode;
}

export interface RemoveEdit {
  op: 'remove';
  at: Place;
  item: TreeNode;
  /** What a section must still hold, where taking it off the page would lose others' work in it. */
  tree?: TreeNode;
}

export interface MoveEdit {
  op: 'move';
  id: string;
  from: Place;
  to: Place;
}

export type ThemeField = 'name' | 'type_id' | 'tokens' | 'extras';

/** Replaces one field of a theme. */
export interface ThemeEdit {
  op: 'set-theme';
  theme: string;
  field: ThemeField;
  from: Json;
  to: Json;
}

/** A change as a JSON value. It addresses by id, never by index, and records what it replaced. */
export type Edit = CreateEdit | SetEdit | InsertEdit | RemoveEdit | MoveEdit | ThemeEdit;

/** One gesture or burst of typing: saved whole, at most once, and undone whole. */
export interface Step {
  id: string;
  /** What was done, for people: "Edit Heading". */
  label: string;
  edits: Edit[];
}

/** The ids of every asset that has to be at hand to apply the edits. */
export function assetsNeededBy(edits: readonly Edit[]): string[] {
  return [...new Set(edits.flatMap(assetsNamedIn))];
}

/** The ids of the themes that the edits change. */
export function themesChangedBy(edits: readonly Edit[]): string[] {
  return [...new Set(edits.flatMap((edit) => (edit.op === 'set-theme' ? edit.theme : [])))];
}

/** The field of an asset that an edit sets, or sets a part of. */
export function fieldSetBy(edit: Edit): AssetField | undefined {
  const [name] = edit.op === 'set' && edit.node === undefined ? edit.path : [];
  return isAssetField(name) ? name : undefined;
}

/** Whether an edit changes a theme, or one of an asset's fields besides the content of its page. */
export function isFieldEdit(edit: Edit): boolean {
  const field = fieldSetBy(edit);
  return edit.op === 'set-theme' || (field !== undefined && !isPageContent(field));
}

/** Whether an edit adds to and removes from a set of ids. */
export function changesSet(edit: Edit): boolean {
  const field = fieldSetBy(edit);
  return field !== undefined && ASSET_FIELDS[field].isSet === true;
}

/** The asset or theme that an edit changes. A move between two changes the one that it leaves, too. */
export function assetChangedBy(edit: Edit): string {
  if (edit.op === 'create') return edit.section.id;
  if (edit.op === 'set') return edit.asset;
  if (edit.op === 'set-theme') return edit.theme;
  return edit.op === 'move' ? edit.to.asset : edit.at.asset;
}

/** Whether the edits take something out of one asset and put something into another. */
export function movesBetweenAssets(edits: readonly Edit[]): boolean {
  const left = edits.flatMap((edit) =>
    edit.op === 'move' ? edit.from : edit.op === 'remove' ? edit.at : [],
  );
  const entered = edits.flatMap((edit) =>
    edit.op === 'move' ? edit.to : edit.op === 'insert' ? edit.at : [],
  );
  return left.some((from) => entered.some((to) => to.asset !== from.asset));
}

function assetsNamedIn(edit: Edit): string[] {
  switch (edit.op) {
    case 'create':
      return [edit.section.id];
    case 'set':
      return [edit.asset];
    case 'set-theme':
      return [];
    case 'insert':
    case 'remove':
      return edit.at.slot ? [edit.at.asset] : [edit.at.asset, edit.item.id];
    case 'move':
      return [edit.from.asset, edit.to.asset, ...(edit.to.slot ? [] : [edit.id])];
  }
}

/**
 * The edits that take back `edits`. A created section is not destroyed: once unlinked it is on no
 * page, and it keeps its history for a redo.
 */
export function invert(edits: readonly Edit[]): Edit[] {
  const created = new Map(
    edits.flatMap((edit) =>
      edit.op === 'create' ? [[edit.section.id, edit.section.tree] as const] : [],
    ),
  );
  return edits.toReversed().flatMap((edit): Edit[] => {
    // Its status and dates are part of making it, and stay for the redo too.
    if (edit.op === 'set' && isFieldEdit(edit) && created.has(edit.asset)) return [];
    if (edit.op !== 'insert' || edit.at.slot) return invertOne(edit);
    const isWrittenIn = (other: Edit) =>
      other.op !== 'create' && !isFieldEdit(other) && assetChangedBy(other) === edit.item.id;
    const tree = created.get(edit.item.id);
    return tree && !edits.some(isWrittenIn) ? [{ ...edit, op: 'remove', tree }] : invertOne(edit);
  });
}

function invertOne(edit: Edit): Edit[] {
  switch (edit.op) {
    case 'create':
      return [];
    case 'set':
      return [{ ...edit, from: edit.to, to: edit.from }];
    case 'set-theme':
      return [{ ...edit, from: edit.to, to: edit.from }];
    case 'insert':
      return [{ ...edit, op: 'remove' }];
    case 'remove':
      return [{ ...edit, op: 'insert' }];
    case 'move':
      return [{ ...edit, from: edit.to, to: edit.from }];
  }
}
