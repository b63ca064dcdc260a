// What happened to one record, in a teacher's words.
import { type Catalogue, definitionOf, nameOf } from '../components/catalogue.ts';
import type { Schema } from '../components/schemas/schema.ts';
import { nameOfSlot } from '../components/slots.ts';
import { indexNodes, type NodeLocation, type TreeNode, walk } from '../components/tree.ts';
import type { Asset } from '../content/asset.ts';
import { ASSET_FIELDS, type AssetField, asJson, changedFieldsOf } from '../content/fields.ts';
import { own } from '../json/json.ts';
import { movedIds } from '../json/merge/order.ts';
import { mediaKindOf } from '../media/media.ts';
import { summaryOf } from '../rich-text/rich-text.ts';
import type { Theme } from '../themes/tokens.ts';
import type { Change, Names } from './change.ts';
import { describeValues, readable } from './describe-values.ts';

const LIST_ITEMS: Partial<Record<AssetField, string>> = {
  section_ids: 'section',
  media_group_ids: 'media group',
  child_ids: 'content',
  related_ids: 'related',
};

const MEDIA_SCHEMA: Schema = {
  title: '',
  properties: { alt: { title: 'Alt text' }, focus: { title: 'Focal point' } },
};

/** An empty title leaves a key out of a value's name. */
const FIELD_SCHEMAS: Partial<Record<AssetField, Schema>> = {
  extended_data: { properties: { settings: { title: '' }, media: MEDIA_SCHEMA } },
  public_info: {
    properties: { available_from: { title: 'First day' }, available_until: { title: 'Last day' } },
  },
};

/** What happened between two states of an asset. `rootOf` finds the root of a section that it lists. */
export function describeChanges(
  before: Asset,
  after: Asset,
  names: Names,
  rootOf?: (section: string) => TreeNode | null | undefined,
): Change[] {
  function describeField(field: AssetField): Change[] {
    if (field === 'tree') return describeTree(after.id, before.tree, after.tree, names.catalogue);
    const [from, to] = [asJson(before)[field], asJson(after)[field]];
    const { title, isSet } = ASSET_FIELDS[field];
    if (field !== 'section_ids' && !isSet) {
      const [was, is] = [readable(field, from, names), readable(field, to, names)];
      const isDetail = field === 'extended_data' && mediaKindOf(after);
      return describeValues(isDetail ? 'Details' : title, was, is, FIELD_SCHEMAS[field]);
    }
    return listChanges((from ?? []) as string[], (to ?? []) as string[]).map(([kind, id]) => {
      const root = field === 'section_ids' ? rootOf?.(id) : undefined;
      const words = root && firstWordsIn(root);
      return {
        kind,
        subject: field === 'media_group_ids' ? names.mediaGroup(id) : names.asset(id),
        detail: words ? `section, ${words}` : LIST_ITEMS[field],
        ...(root && { at: { section: id, node: root.id } }),
      };
    });
  }
  return changedFieldsOf(before, after)
    .flatMap(describeField)
    .map((change) => ({ ...change, asset: after.id }));
}

/** What happened between two states of a theme. */
export function describeThemeChanges(before: Theme, after: Theme): Change[] {
  const tokensOf = ({ tokens }: Theme) =>
    Object.fromEntries(tokens.map(({ tokenName, tokenValue }) => [tokenName, tokenValue]));
  const changes = [
    ...describeValues('Name', before.name, after.name),
    ...describeValues('Token', tokensOf(before), tokensOf(after)),
  ];
  if (before.type_id !== after.type_id) changes.push({ kind: 'changed', subject: 'Type' });
  return changes;
}

function listChanges(before: string[], after: string[]) {
  const as = (kind: Change['kind']) => (id: string) => [kind, id] as const;
  return [
    ...after.filter((id) => !before.includes(id)).map(as('added')),
    ...before.filter((id) => !after.includes(id)).map(as('removed')),
    ...[...movedIds(before, after)].map(as('moved')),
  ];
}

/** The titles that a node's forms give to its values. */
function schemaOfNode(catalogue: Catalogue | undefined, node: TreeNode): Schema {
  const { settings, text = {} } = definitionOf(catalogue, node) ?? {};
  const _editor = {
    title: '',
    properties: { nodeLabel: { title: 'Label' }, buttonBackgroundColor: { title: 'Label colour' } },
  };
  const texts = Object.entries(text).map(([key, { title }]) => [key, { title }]);
  return {
    properties: {
      text: { title: '', properties: Object.fromEntries(texts) },
      settings: { title: '', properties: { ...settings?.properties, _editor } },
      extended_data: { title: 'Data' },
    },
  };
}

/** What tells a node from others of its kind, though it may only hold other nodes. */
export const firstWordsIn = (node: TreeNode) => [...walk(node)].map(summaryOf).find(Boolean) ?? '';

const holderOf = ({ parent }: NodeLocation) => parent?.location.node;

/** A subtree that came or went is told once, at its top. */
export function describeTree(
  section: string,
  before: TreeNode | null,
  after: TreeNode | null,
  catalogue: Catalogue | undefined,
): Change[] {
  const [old, now] = [indexNodes(before), indexNodes(after)];
  const told = (kind: Change['kind'], { node }: NodeLocation, detail = firstWordsIn(node)) => ({
    kind,
    subject: nameOf(catalogue, node),
    detail,
    at: { section, node: node.id },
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
        ? [told('moved', entry, [firstWordsIn(node), where].filter(Boolean).join(', '))]
        : [];
    const changed = describeValues(
      nameOf(catalogue, node),
      { ...was.node, slotMap: undefined },
      { ...node, slotMap: undefined },
      schemaOfNode(catalogue, node),
    );
    return [...moved, ...changed.map((change) => ({ ...change, at: { section, node: node.id } }))];
  });

  return [
    ...onlyIn(now, old).map((entry) => told('added', entry)),
    ...onlyIn(old, now).map((entry) => told('removed', entry)),
    ...kept,
  ];
}
