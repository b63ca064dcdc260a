import { isEqual } from '../json/json.ts';
import { type Asset, extendedDataFields } from './asset.ts';

/** The fields that an asset's history tracks, the most telling first, with their titles. */
export const VERSIONED_FIELDS = {
  title: 'Title',
  description: 'Description',
  tree: 'Content',
  section_ids: 'Sections',
  extended_data: 'Settings and data',
  status_id: 'Status',
  public_info: 'Availability',
  subtype: 'Subtype',
  language: 'Language',
  media_group_ids: 'Media groups',
  asset_theme: 'Theme',
} as const satisfies Partial<Record<keyof Asset, string>>;

export type VersionedField = keyof typeof VERSIONED_FIELDS;

export const isVersionedField = (name: string): name is VersionedField =>
  Object.hasOwn(VERSIONED_FIELDS, name);

/** The fields in which two states of an asset differ. A theme that was only renamed is the same. */
export function affectedFields(before: Asset, after: Asset): VersionedField[] {
  const compared = (asset: Asset, field: VersionedField) =>
    field === 'asset_theme' ? asset.asset_theme?.id : asset[field];
  return (Object.keys(VERSIONED_FIELDS) as VersionedField[]).filter(
    (field) => !isEqual(compared(before, field), compared(after, field)),
  );
}

/** `current` with the fields as `old` had them, each replaced whole. No fields means all. */
export function revertFields(current: Asset, old: Asset, fields: readonly VersionedField[]): Asset {
  const chosen = fields.length > 0 ? fields : affectedFields(current, old);
  const reverted: Asset = {
    ...current,
    ...Object.fromEntries(chosen.map((field) => [field, old[field]])),
  };
  return { ...reverted, ...extendedDataFields(reverted.extended_data) };
}
