import type { Assets } from '../content/asset.ts';
import { isEqual, isObject, type Json } from '../json/json.ts';
import type { Theme } from '../themes/tokens.ts';
import { apply } from './apply.ts';
import type { Edit, ThemeEdit, ThemeField } from './edit.ts';
import { EditRefused } from './refusal.ts';

/** Content records by id: all that edits can change. */
export interface Records {
  assets: Assets;
  themes: ReadonlyMap<string, Theme>;
}

export const NO_RECORDS: Records = { assets: new Map(), themes: new Map() };

const THEME_SHAPES: Record<ThemeField, (value: Json) => boolean> = {
  name: (name) => typeof name === 'string',
  type_id: Number.isInteger,
  tokens: Array.isArray,
  extras: isObject,
};

/** `apply`, for themes as well as assets. */
export function applyToRecords(records: Records, edits: readonly Edit[]): Records {
  const themeEdits = edits.filter((edit) => edit.op === 'set-theme');
  return themeEdits.reduce(applyToTheme, { ...records, assets: apply(records.assets, edits) });
}

function applyToTheme({ assets, themes }: Records, edit: ThemeEdit): Records {
  const { theme: id, field, from, to } = edit;
  if (!THEME_SHAPES[field](to)) throw new EditRefused('invalid', `That is no theme's ${field}.`);
  const theme = requireTheme(themes, id);
  if (!isEqual(theme[field] ?? {}, from))
    throw new EditRefused('changed', `Someone else has saved "${theme.name}".`);

  const changed: Theme = { ...theme, [field]: to };
  return {
    themes: new Map(themes).set(id, changed),
    assets: field === 'name' ? withThemeName(assets, changed) : assets,
  };
}

function withThemeName(assets: Assets, { id, name }: Theme): Assets {
  return new Map(
    [...assets].map(([key, asset]) => [
      key,
      asset.asset_theme?.id === id ? { ...asset, asset_theme: { id, name } } : asset,
    ]),
  );
}

function requireTheme(themes: Records['themes'], id: string): Theme {
  const theme = themes.get(id);
  if (!theme) throw new EditRefused('gone', `There is no theme with the id "${id}".`);
  return theme;
}

/** The edits that give a theme's fields these values. Those that have them already need none. */
export function setThemeFields(
  { themes }: Records,
  id: string,
  values: Partial<Record<ThemeField, Json>>,
): ThemeEdit[] {
  const theme = requireTheme(themes, id);
  return (Object.keys(values) as ThemeField[]).flatMap((field) => {
    const [from, to] = [theme[field] ?? {}, values[field]];
    return to === undefined || isEqual(from, to)
      ? []
      : { op: 'set-theme', theme: id, field, from, to };
  });
}
