import { IN_PROGRESS_STATUS } from '../../../model/content/asset-rules.ts';
import {
  ACTIVE_STATUS,
  type Asset,
  type AssetField,
  changedFieldsOf,
  isEqual,
  isSection,
  mediaKindOf,
  newAsset,
  type Records,
  type Theme,
  type ThemeField,
} from '../../../model/index.ts';
import { THEME_FIELDS } from '../../../model/themes/tokens.ts';

/** What has happened to one record. For a new one, `before` is a blank of its kind. */
export interface Change<Kind, Field> {
  before: Kind;
  after: Kind;
  fields: Field[];
  isNew: boolean;
}

export type AssetChange = Change<Asset, AssetField>;
export type ThemeChange = Change<Theme, ThemeField>;

export interface Changes {
  assets: AssetChange[];
  themes: ThemeChange[];
}

export function changesBetween(before: Records, after: Records): Changes {
  return {
    assets: compare(before.assets, after.assets, blankAsset, changedFieldsOf),
    themes: compare(before.themes, after.themes, blankTheme, (old, now) =>
      THEME_FIELDS.filter((field) => !isEqual(old[field] ?? {}, now[field] ?? {})),
    ),
  };
}

function compare<Kind extends { id: string }, Field>(
  known: ReadonlyMap<string, Kind>,
  records: ReadonlyMap<string, Kind>,
  blankOf: (record: Kind) => Kind,
  findFields: (before: Kind, after: Kind) => Field[],
): Change<Kind, Field>[] {
  return [...records.values()].flatMap((after) => {
    const found = known.get(after.id);
    if (found === after) return [];
    const before = found ?? blankOf(after);
    const fields = findFields(before, after);
    return !found || fields.length > 0 ? { before, after, fields, isNew: !found } : [];
  });
}

/** What anyone who may edit can make: a section or an upload that follows its page, or else a hidden asset. */
function blankAsset(asset: Asset): Asset {
  const { id, product_id, title, description, type, subtype } = asset;
  const status_id = isSection(asset) || mediaKindOf(asset) ? ACTIVE_STATUS : IN_PROGRESS_STATUS;
  const sketch = { id, product_id, title, description, status_id, type: '', subtype: '' };
  return { ...newAsset(sketch), type, subtype };
}

const blankTheme = (theme: Theme): Theme => ({ ...theme, name: '', type_id: NaN, tokens: [] });
