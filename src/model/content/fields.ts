import { findTreeFault } from '../components/tree-structure.ts';
import { isEqual, isObject, type Json, type JsonObject } from '../json/json.ts';
import { type Asset, extendedDataFields } from './asset.ts';

interface Field {
  title: string;
  /** Whether a value has the field's shape. What else it must be is the server's to say. */
  holds(value: Json | undefined): boolean;
  /** The part of a value that counts, where the rest only describes it. */
  essence?(value: Json | undefined): unknown;
  /** A set of ids. An edit of one adds and removes what it names, and leaves the rest. */
  isSet?: true;
}

const isText = (value: unknown) => typeof value === 'string';
const hasTexts = (value: unknown, ...keys: string[]) =>
  isObject(value) && keys.every((key) => isText(value[key]));
const isListOf = (isItem: (item: Json) => boolean) => (value: Json | undefined) =>
  Array.isArray(value) && value.every(isItem);
const idOf = (value: Json | undefined) => (isObject(value) ? value.id : value);

const idSet = { holds: isListOf(isText), isSet: true } as const;

const FIELDS = {
  title: { title: 'Title', holds: isText },
  description: { title: 'Description', holds: isText },
  tree: { title: 'Content', holds: (tree) => !findTreeFault(tree) },
  // Only inserting, removing and moving sections changes it.
  section_ids: { title: 'Sections', holds: () => false },
  extended_data: { title: 'Settings and data', holds: isObject },
  status_id: { title: 'Status', holds: Number.isInteger },
  public_info: { title: 'Availability', holds: isObject },
  subtype: {
    title: 'Subtype',
    holds: (subtype) => hasTexts(subtype, 'name') && Number.isInteger(idOf(subtype)),
    essence: idOf,
  },
  language: { title: 'Language', holds: isText },
  media_group_ids: { title: 'Media groups', ...idSet },
  asset_theme: {
    title: 'Theme',
    holds: (theme) => theme === null || hasTexts(theme, 'id', 'name'),
    essence: idOf,
  },
  slugs: {
    title: 'Address',
    holds: isListOf((slug) => hasTexts(slug, 'id', 'slug')),
    essence: (slugs) => Array.isArray(slugs) && slugs.map((each) => isObject(each) && each.slug),
  },
  child_ids: { title: 'Linked content', ...idSet },
  related_ids: { title: 'Related', ...idSet },
} satisfies Partial<Record<keyof Asset, Field>>;

export type AssetField = keyof typeof FIELDS;

/** What can change about an asset, and so what its history tracks. The most telling come first. */
export const ASSET_FIELDS: Record<AssetField, Field> = FIELDS;

/** The field that holds each kind of link. */
export const LINK_FIELDS = { child: 'child_ids', related: 'related_ids' } as const;

export const isAssetField = (name: string | undefined): name is AssetField =>
  Object.hasOwn(FIELDS, name ?? '');

/** An asset as the object that it is in JSON, for reading and writing by path. */
export const asJson = (asset: Asset) => asset as unknown as JsonObject;

/** Whether two values of a field say the same. A theme that was only renamed does. */
export function isSameValue(field: AssetField, a: Json | undefined, b: Json | undefined): boolean {
  const { essence, isSet } = ASSET_FIELDS[field];
  if (isSet) return isEqual(a ?? [], b ?? []);
  return essence ? isEqual(essence(a), essence(b)) : isEqual(a, b);
}

/** The fields in which two states of an asset differ. */
export function changedFieldsOf(before: Asset, after: Asset): AssetField[] {
  const [from, to] = [asJson(before), asJson(after)];
  return (Object.keys(FIELDS) as AssetField[]).filter(
    (field) => !isSameValue(field, from[field], to[field]),
  );
}

/**
 * A version of an asset, beside a later state. One from before slugs and links had a history knows
 * nothing of them, and so takes the later state's.
 */
export function completeVersion(version: Asset, later: Asset): Asset {
  const { slugs, child_ids, related_ids } = later;
  return version.child_ids ? version : { ...version, slugs, child_ids, related_ids };
}

/** `current` with the fields as `version` had them, each replaced whole. No fields means all. */
export function revertFields(current: Asset, version: Asset, fields: readonly AssetField[]): Asset {
  const old = completeVersion(version, current);
  const chosen = fields.length > 0 ? fields : changedFieldsOf(current, old);
  const reverted: Asset = {
    ...current,
    ...Object.fromEntries(chosen.map((field) => [field, old[field]])),
  };
  return { ...reverted, ...extendedDataFields(reverted.extended_data) };
}

/** Whether a field is part of what a page draws, and of nothing that lists or routes go by. */
export const isPageContent = (field: AssetField) =>
  field === 'tree' || field === 'section_ids' || field === 'extended_data';
