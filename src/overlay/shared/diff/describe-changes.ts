import { ASSET_FIELDS, type AssetField, changedFieldsOf } from '../../../model/content/fields.ts';
import {
  type Asset,
  type Catalogue,
  isEqual,
  isObject,
  isRichText,
  type Json,
  nameOf,
  nameOfSlot,
  own,
  plainTextOf,
  summaryOf,
  type TreeNode,
} from '../../../model/index.ts';
import { movedIds } from '../../../model/json/merge/order.ts';
import { isUpdateDate, withoutUpdateDates } from './update-dates.ts';

/** One difference, as a person would tell it. */
export interface Change {
  kind: 'added' | 'removed' | 'moved' | 'changed';
  subject: string;
  detail?: string;
  /** For a changed value, both states in words. */
  from?: string;
  to?: string;
}

/** Puts names to ids. */
export interface Names {
  catalogue: Catalogue | undefined;
  section(id: string): string;
  status(id: number): string;
}

/** What happened between two states of an asset. */
export function describeChanges(before: Asset, after: Asset, names: Names): Change[] {
  return changedFieldsOf(before, after).flatMap((field) => {
    if (field === 'tree') return treeChanges(before.tree, after.tree, names.catalogue);
    if (field === 'section_ids')
      return sectionChanges(before.section_ids, after.section_ids, names);
    return valueChanges(
      ASSET_FIELDS[field].title,
      [],
      fieldOf(before, field, names),
      fieldOf(after, field, names),
    );
  });
}

function fieldOf(asset: Asset, field: Exclude<AssetField, 'tree'>, names: Names): Json | undefined {
  if (field === 'status_id') return names.status(asset.status_id);
  if (field === 'subtype' || field === 'asset_theme') return asset[field]?.name;
  return asset[field];
}

function valueChanges(
  subject: string,
  path: string[],
  from: Json | undefined,
  to: Json | undefined,
): Change[] {
  if (from === to || isEqual(comparable(from), comparable(to))) return [];
  const isBranch = (value: Json | undefined) =>
    value === undefined || (isObject(value) && !isRichText(value));
  if (isBranch(from) && isBranch(to)) {
    const [old, now] = [isObject(from) ? from : {}, isObject(to) ? to : {}];
    const keys = Object.keys({ ...old, ...now }).filter((key) => !isUpdateDate(key));
    return keys.flatMap((key) =>
      valueChanges(subject, [...path, key], own(old, key), own(now, key)),
    );
  }

  const words = { from: inWords(from), to: inWords(to) };
  const note = isRichText(to) && words.from === words.to ? ' (formatting only)' : '';
  return [{ kind: 'changed', subject, detail: path.join(' › ') + note, ...words }];
}

const comparable = (value: Json | undefined) =>
  Array.isArray(value) ? withoutUpdateDates(value) : value;

function inWords(value: Json | undefined): string {
  if (value === undefined || typeof value === 'string' || isRichText(value))
    return plainTextOf(value);
  return JSON.stringify(withoutUpdateDates(value), null, 1).replace(/\n */g, ' ');
}

function sectionChanges(before: string[], after: string[], names: Names): Change[] {
  const as = (kind: Change['kind']) => (id: string) => ({
    kind,
    subject: names.section(id),
    detail: 'section',
  });
  return [
    ...after.filter((id) => !before.includes(id)).map(as('added')),
    ...before.filter((id) => !after.includes(id)).map(as('removed')),
    ...[...movedIds(before, after)].map(as('moved')),
  ];
}

interface Placed {
  node: TreeNode;
  parent?: TreeNode;
  slot?: string;
}

function indexNodes(tree: TreeNode | null): Map<string, Placed> {
  const placed: Placed[] = tree ? [{ node: tree }] : [];
  for (const { node: parent } of placed) {
    for (const [slot, children] of Object.entries(parent.slotMap ?? {})) {
      for (const node of children) placed.push({ node, parent, slot });
    }
  }
  return new Map(placed.map((entry) => [entry.node.id, entry]));
}

/** A subtree that came or went is told once, at its top. */
function treeChanges(
  before: TreeNode | null,
  after: TreeNode | null,
  catalogue: Catalogue | undefined,
): Change[] {
  const [old, now] = [indexNodes(before), indexNodes(after)];
  const told = (kind: Change['kind'], { node }: Placed, detail = summaryOf(node)) => ({
    kind,
    subject: nameOf(catalogue, node),
    detail,
  });
  const onlyIn = (these: typeof old, others: typeof old) =>
    [...these.values()].filter(
      ({ node, parent }) => !others.has(node.id) && (!parent || others.has(parent.id)),
    );

  const idsIn = (node: TreeNode | undefined, slot: string) =>
    (own(node?.slotMap, slot) ?? []).map(({ id }) => id);
  const shuffled = new Set(
    [...now.values()].flatMap(({ node }) =>
      Object.keys(node.slotMap ?? {}).flatMap((slot) => [
        ...movedIds(idsIn(old.get(node.id)?.node, slot), idsIn(node, slot)),
      ]),
    ),
  );

  const kept = [...now.values()].flatMap((entry): Change[] => {
    const was = old.get(entry.node.id);
    if (!was) return [];
    const { node, parent, slot = '' } = entry;
    const changedList = was.parent?.id !== parent?.id || was.slot !== entry.slot;
    const where =
      parent && `${changedList ? 'to' : 'within'} ${nameOfSlot(catalogue, parent, slot)}`;
    const moved =
      changedList || shuffled.has(node.id)
        ? [told('moved', entry, [summaryOf(node), where].filter(Boolean).join(', '))]
        : [];
    return [
      ...moved,
      ...valueChanges(
        nameOf(catalogue, node),
        [],
        { ...was.node, slotMap: undefined },
        { ...node, slotMap: undefined },
      ),
    ];
  });

  return [
    ...onlyIn(now, old).map((entry) => told('added', entry)),
    ...onlyIn(old, now).map((entry) => told('removed', entry)),
    ...kept,
  ];
}
