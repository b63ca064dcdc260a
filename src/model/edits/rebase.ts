import { type TreeNode, walk } from '../components/tree.ts';
import { isEqual, type Json } from '../json/json.ts';
import { type Choice, merge } from '../json/merge/merge.ts';
import { readPath } from '../json/paths.ts';
import { setValue } from './build.ts';
import { changesSet, type Edit, type RemoveEdit, type SetEdit, type ThemeEdit } from './edit.ts';
import { followNode, lastingId, withIds } from './lasting-ids.ts';
import { requireItem } from './lists.ts';
import { overwrite } from './overwrite.ts';
import { applyToRecords, type Records, setThemeFields } from './records.ts';
import { EditRefused, unlessRefused } from './refusal.ts';
import { readTarget, requireAsset } from './targets.ts';

/**
 * The same intent recorded against `records`, which others have changed since. An edit follows its node,
 * and merges with what the value has become. Undefined if that takes a choice and none is given, or if
 * the target is gone.
 */
export function rebase(
  records: Records,
  edits: readonly Edit[],
  choice?: Choice,
): Edit[] | undefined {
  return unlessRefused(() => {
    const waiting = [...edits];
    const rebased: Edit[] = [];
    let current = records;
    for (let edit = waiting.shift(); edit; edit = waiting.shift()) {
      const carried = edit.op === 'remove' ? carryChanges(current, edit, waiting) : edit;
      const next = rebaseOne(current, follow(current, carried), choice);
      current = applyToRecords(current, next);
      rebased.push(...next);
    }
    return rebased;
  });
}

function rebaseOne(records: Records, edit: Edit, choice: Choice | undefined): Edit[] {
  if (changesSet(edit) || unlessRefused(() => applyToRecords(records, [edit]))) return [edit];
  if (edit.op === 'set-theme') {
    const stored = records.themes.get(edit.theme)?.[edit.field];
    return setThemeFields(records, edit.theme, { [edit.field]: mergeInto(stored, edit, choice) });
  }
  if (edit.op === 'set') {
    const stored = readPath(readTarget(records.assets, edit), edit.path);
    return [setValue(records.assets, edit, edit.path, mergeInto(stored, edit, choice))];
  }
  if (choice === 'theirs') return [];
  return (choice && overwrite(records.assets, [edit])) ?? [edit];
}

function mergeInto(stored: Json | undefined, { from, to }: SetEdit | ThemeEdit, choice?: Choice) {
  const { value, conflicts } = merge(from, to, stored, { keep: choice });
  if (conflicts.length > 0 && !choice)
    throw new EditRefused('changed', 'Someone has changed the same words.');
  return value;
}

/** The edit addressed to where its node is now, if that has left its section for one that a page lists. */
function follow({ assets }: Records, edit: Edit): Edit {
  const find = (asset: string, node: string) =>
    followNode(
      assets,
      [...assets.values()].flatMap((page) => page.section_ids),
      { asset, node },
    );

  if (edit.op === 'set' && edit.node !== undefined)
    return { ...edit, ...find(edit.asset, edit.node) };
  if (edit.op !== 'insert' || !edit.at.slot) return edit;
  const holder = find(edit.at.asset, edit.at.slot.node);
  if (!holder) return edit;
  return {
    ...edit,
    at: { ...edit.at, asset: holder.asset, slot: { ...edit.at.slot, node: holder.node } },
  };
}

/**
 * A move between sections may be a removal and the insertion of a twin. If others have written in what
 * is moved, the removal is recorded anew and their work goes into the twin, which is among `later`.
 */
function carryChanges({ assets }: Records, edit: RemoveEdit, later: Edit[]): RemoveEdit {
  const { at, item } = edit;
  const section = at.slot ? at.asset : item.id;
  const seen = at.slot ? item : edit.tree;
  const id = seen && lastingId(section, seen.id);
  const index = later.findIndex((other) => {
    const twin = broughtBy(other);
    return twin && lastingId(twin.section, twin.tree.id) === id;
  });
  const arrival = later[index];
  const twin = arrival && broughtBy(arrival);
  if (!seen || !arrival || !twin) return edit;

  const now = at.slot ? requireItem(assets, at, item.id) : requireAsset(assets, section).tree;
  if (!now || isEqual(now, seen)) return edit;
  const twinIds = new Map(
    [...walk(twin.tree)].map((node) => [lastingId(twin.section, node.id), node.id]),
  );
  const asTwin = (source: TreeNode) =>
    withIds(source, (own) => twinIds.get(lastingId(section, own)) ?? lastingId(section, own));
  const tree = merge(asTwin(seen), twin.tree, asTwin(now)).value as TreeNode;
  if (arrival.op === 'insert') later[index] = { ...arrival, item: tree };
  if (arrival.op === 'create') later[index] = { ...arrival, section: { ...arrival.section, tree } };
  return at.slot ? { ...edit, item: now } : { ...edit, tree: now };
}

function broughtBy(edit: Edit): { section: string; tree: TreeNode } | undefined {
  if (edit.op === 'insert' && edit.at.slot) return { section: edit.at.asset, tree: edit.item };
  if (edit.op !== 'create' || !edit.section.tree) return undefined;
  return { section: edit.section.id, tree: edit.section.tree };
}
