import { isUpdateDate, withoutUpdateDates } from '../../../model/changes/update-dates.ts';
import { ASSET_FIELDS } from '../../../model/content/fields.ts';
import { type Asset, own } from '../../../model/index.ts';

export const titleOfField = (field: string) => own(ASSET_FIELDS, field)?.title ?? field;

export const shownFields = (fields: readonly string[]) =>
  fields.filter((field) => !isUpdateDate(field));

/** Those fields of the asset, to read. */
export function pickFields(asset: Asset, fields: readonly string[]) {
  return withoutUpdateDates(
    Object.fromEntries(Object.entries(asset).filter(([key]) => fields.includes(key))),
  );
}
