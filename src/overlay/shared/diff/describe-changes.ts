import { ASSET_FIELDS, type AssetField, changedFieldsOf } from '../../../model/content/fields.ts';
import type { NodeLocation, Theme } from '../../../model/index.ts';
import {
  type Asset,
  asJson,
  type Catalogue,
  indexNodes,
  isEqual,
  isObject,
  isRichText,
  type Json,
  nameOf,
  nameOfSlot,
  own,
  plainTextOf,
  readPath,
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
  asset(id: string): string;
  mediaGroup(id: string): string;
  status(id: number): string;
}

const KEY_NAMES = { available_from: 'first day', available_until: 'last day' };

const LIST_ITEMS: Partial<Record<AssetField, string>> = {
  section_ids: 'section',
  media_group_ids: 'media group',
  child_ids: 'content',
  related_ids: 'related',
};

/** What happened between two states of an asset. */
export function describeChanges(before: Asset, after: Asset, names: Names): Change[] {
  return changedFieldsOf(before, after).flatMap((field) => {
    if (field === 'tree') return treeChanges(before.tree, after.tree, names.catalogue);
    if (field === 'section_ids' || ASSET_FIELDS[field].isSet) {
      const [from, to] = [before, after].map((asset) => (asset[field] ?? []) as string[]);
      return listChanges(from ?? [], to ?? [], field, names);
    }
    return valueChanges(
      ASSET_FIELDS[field].title,
      [],
      readable(field, asJson(before)[field], names),
      readable(field, asJson(after)[field], names),
    );
  });
}

/** What happened between two states of a theme. */
export function describeThemeChanges(before: Theme, after: Theme): Change[] {
  const tokensOf = ({ tokens }: Theme) =>
    Object.fromEntries(tokens.map(({ tokenName, tokenValue }) => [tokenName, tokenValue]));
  const changes = [
    ...valueChanges('Name', [], before.name, after.name),
    ...valueChanges('Token', [], tokensOf(before), tokensOf(after)),
  ];
  if (before.type_id !== after.type_id) changes.push({ kind: 'changed', subject: 'Type' });
  return changes;
}

/** A field's value with names in place of ids. */
export function readable(field: AssetField, value: Json | undefined, names: Pick<Names, 'status'>) {
  if (field === 'status_id') return names.status(Number(value));
  if (field === 'subtype' || field === 'asset_theme') return readPath(value, ['name']);
  if (field !== 'slugs' || !Array.isArray(value)) return value;
  return value.map((slug) => `/${readPath(slug, ['slug'])}`).join(' ');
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
  return [
    {
      kind: 'changed',
      subject,
      detail: path.map((key) => own(KEY_NAMES, key) ?? key).join(' › ') + note,
      ...words,
    },
  ];
}

const comparable = (value: Json | undefined) =>
  Array.isArray(value) ? withoutUpdateDates(value) : value;

function inWords(value: Json | undefined): string {
  if (value === undefined || typeof value === 'string' || isRichText(value))
    return plainTextOf(value);
  return JSON.stringify(withoutUpdateDates(value), null, 1).replace(/\n */g, ' ');
}

function listChanges(before: string[], after: string[], field: AssetField, names: Names): Change[] {
  const as = (kind: Change['kind']) => (id: string) => ({
    kind,
    subject: field === 'media_group_ids' ? names.mediaGroup(id) : names.asset(id),
    detail: LIST_ITEMS[field],
  });
  return [
    ...after.filter((id) => !before.includes(id)).map(as('added')),
    ...before.filter((id) => !after.includes(id)).map(as('removed')),
    ...[...movedIds(before, after)].map(as('moved')),
  ];
}

const holderOf = ({ parent }: NodeLocation) => parent?.location.node;

/** A subtree that came or went is told once, at its top. */
function treeChanges(
  before: TreeNode | null,
  after: TreeNode | null,
  catalogue: Catalogue | undefined,
): Change[] {
  const [old, now] = [indexNodes(before), indexNodes(after)];
  const told = (kind: Change['kind'], { node }: NodeLocation, detail = summaryOf(node)) => ({
    kind,
    subject: nameOf(catalogue, node),
    detail,
  });
  const onlyIn = (these: typeof old, others: typeof old) =>
    [...these.values()].filter(
      ({ node, parent }) =>
        !others.has(node.id) && (!parent || others.has(parent.location.node.id)),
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
    const [node, parent, slot = ''] = [entry.node, holderOf(entry), entry.parent?.slot];
    const changedList = holderOf(was)?.id !== parent?.id || was.parent?.slot !== entry.parent?.slot;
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
