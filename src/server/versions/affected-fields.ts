import { type Asset, isEqual } from '../../model/index.ts';

/** The fields that an asset's history tracks, the most telling first. */
export const VERSIONED_FIELDS = [
  'title',
  'description',
  'tree',
  'section_ids',
  'extended_data',
  'status_id',
  'public_info',
  'subtype',
  'language',
  'media_group_ids',
  'asset_theme',
] as const satisfies (keyof Asset)[];

export function affectedFields(before: Asset, after: Asset): string[] {
  return VERSIONED_FIELDS.filter((field) => !isEqual(before[field], after[field]));
}
