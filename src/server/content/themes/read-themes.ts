import type { InferResult } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import type { ThemeRecord } from '../../../api/operations/themes.ts';
import type { Theme } from '../../../model/index.ts';
import { DELETED_STATUS } from '../../../model/index.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';

const MAX_SWATCHES = 5;

/** Selects themes, joined to `type`. Narrow it, then `toTheme`. */
export function selectThemes(db: Db) {
  return db
    .selectFrom('themes')
    .innerJoin('theme_types as type', 'type.id', 'themes.type_id')
    .select((row) => [
      'themes.id',
      'themes.product_id',
      'themes.name',
      'themes.type_id',
      'themes.version',
      'json_data',
      'type.name as type_name',
      row
        .selectFrom('assets')
        .select((pages) => pages.fn.countAll().as('count'))
        .whereRef('theme_id', '=', 'themes.id')
        .where('status_id', '!=', DELETED_STATUS)
        .as('page_count'),
    ]);
}

export function toTheme(row: InferResult<ReturnType<typeof selectThemes>>[number]): ThemeRecord {
  const { tokens } = row.json_data;
  const colours = tokens
    .map(({ tokenValue }) => tokenValue)
    .filter((value) => /^#[\da-f]{3,8}$/i.test(value));
  return {
    ...row,
    tokens,
    page_count: Number(row.page_count),
    swatches: [...new Set(colours)].slice(0, MAX_SWATCHES),
  };
}

export async function requireTheme(db: Db, id: string): Promise<ThemeRecord> {
  const row = await selectThemes(db).where('themes.id', '=', id).executeTakeFirst();
  if (!row) throw noTheme(id);
  return toTheme(row);
}

export const noTheme = (id: string) => new ApiError(404, `There is no theme with the id "${id}".`);

/** The themes that exist among `ids`. With `lock`, other writers wait until the transaction ends. */
export async function readThemes(
  db: Db,
  ids: readonly string[],
  { lock = false } = {},
): Promise<Theme[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('themes')
    .selectAll()
    .where('id', '=', anyOf(ids))
    .orderBy('id')
    .$if(lock, (query) => query.forNoKeyUpdate())
    .execute();
  return rows.map(({ json_data: { tokens, ...extras }, ...theme }) => ({
    ...theme,
    tokens,
    extras,
  }));
}

export const lockThemes = (db: Db, ids: readonly string[]) => readThemes(db, ids, { lock: true });
