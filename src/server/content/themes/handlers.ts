import { sql } from 'kysely';
import { ApiError, type Pagination } from '../../../api/index.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { isEqual, isObject, isPage, type JsonObject } from '../../../model/index.ts';
import { parseJson } from '../../../model/json/parse-json.ts';
import { findTokensFault, THEME_RULES } from '../../../model/themes/theme-rules.ts';
import { escapeLike } from '../../db/matching.ts';
import { readPaged } from '../../db/read-paged.ts';
import type { Db } from '../../db/tables.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handlers } from '../../http/handler.ts';
import { checkStorable } from '../../http/read-input.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { lockAsset } from '../assets/read-assets.ts';
import { updateAsset } from '../assets/write-assets.ts';
import { requireTheme, selectThemes, toTheme } from './read-themes.ts';
import { insertTheme, storeTokens } from './write-themes.ts';

const PER_PAGE = 15;
const MAX_PER_PAGE = 100;

/** Themes give the number of every page, where other lists give a total. */
const withPageNumbers = ({ page, per_page, total_records }: Pagination) => ({
  page,
  pages: Array.from({ length: Math.ceil(total_records / per_page) }, (_, index) => index + 1),
});

export const themeHandlers = {
  async listThemes({ app, text = '', page, perPage = PER_PAGE }, { db, user }) {
    const per_page = Math.min(Number(perPage), MAX_PER_PAGE);
    const pattern = `%${escapeLike(text.trim())}%`;
    const matching = selectThemes(db)
      .where('product_id', '=', (await findAudience(db, app, user)).app.id)
      .where((row) =>
        row.or([row('themes.name', 'ilike', pattern), row('type.name', 'ilike', pattern)]),
      )
      .orderBy(sql`lower(themes.name)`)
      .orderBy('themes.id');
    const { results, pagination } = await readPaged(matching, { page, per_page });
    return {
      productThemes: results
        .map(toTheme)
        .map(({ tokens: _tokens, json_data: _data, ...summary }) => summary),
      pagination: withPageNumbers(pagination),
    };
  },

  listThemeTypes: async (_, { db }) => ({
    types: await db.selectFrom('theme_types').selectAll().orderBy('id').execute(),
  }),

  readTheme: async ({ id }, { db }) => ({ theme: await requireTheme(db, id) }),

  async createTheme({ id, app, name, type_id, json }, { db, user }) {
    await checkDetails(db, { name, type_id });
    const product_id = (await findAudience(db, app, user)).app.id;
    await insertTheme(
      db,
      { id, product_id, name: name.trim(), type_id, json_data: readThemeJson(json) },
      user,
    );
    return { theme: await requireTheme(db, id) };
  },

  async updateTheme({ id, name, type_id, json, version }, { db, user }) {
    await db.selectFrom('themes').select('id').where('id', '=', id).forNoKeyUpdate().execute();
    const theme = await requireTheme(db, id);
    await checkDetails(db, { name, type_id });
    await db
      .updateTable('themes')
      .set({ name: name?.trim() ?? theme.name, type_id })
      .where('id', '=', id)
      .execute();

    const data = json === undefined ? theme.json_data : readThemeJson(json);
    // Saving what is stored is a resend, or no change at all. Neither is a conflict.
    if (!isEqual(data, theme.json_data)) {
      if (version !== undefined && version !== theme.version) {
        throw new ApiError(409, `Someone else has saved "${theme.name}" since you opened it.`);
      }
      await storeTokens(db, id, theme.version + 1, data, user);
    }
    return { theme: await requireTheme(db, id) };
  },

  async listThemeSaves({ id, page }, { db }) {
    await requireTheme(db, id);
    const saves = db
      .selectFrom('theme_versions')
      .select(['version', 'user_name', 'create_date'])
      .where('theme_id', '=', id)
      .orderBy('version', 'desc');
    const { results, pagination } = await readPaged(saves, { page, per_page: PER_PAGE });
    return {
      results: results.map(({ create_date, ...save }) => ({
        ...save,
        create_date_utc: create_date.toISOString(),
      })),
      pagination: withPageNumbers(pagination),
    };
  },

  async readThemeSave({ id, version }, { db }) {
    const row = await db
      .selectFrom('theme_versions')
      .select('json_data')
      .where('theme_id', '=', id)
      .where('version', '=', Number(version))
      .executeTakeFirst();
    if (!row)
      throw new ApiError(404, `There is no version ${version} of a theme with the id "${id}".`);
    return { tokens: row.json_data.tokens };
  },

  async attachTheme({ pageId, themeId }, { db, user }) {
    const page = await lockAsset(db, pageId);
    if (!isPage(page))
      throw new ApiError(422, `"${page.title}" is not a page, and takes no theme.`);
    const { id, name } = await requireTheme(db, themeId);
    return { asset: await updateAsset(db, page, { ...page, asset_theme: { id, name } }, user) };
  },

  async detachTheme({ pageId, themeId }, { db, user }) {
    const page = await lockAsset(db, pageId);
    if (page.asset_theme && page.asset_theme.id !== themeId) {
      throw new ApiError(
        409,
        `"${page.title}" has another theme by now: ${page.asset_theme.name}.`,
      );
    }
    return { asset: await updateAsset(db, page, { ...page, asset_theme: null }, user) };
  },
} satisfies Partial<Handlers>;

async function checkDetails(db: Db, details: { name?: string; type_id?: number }) {
  refuseProblems(checkRecord(THEME_RULES, details));
  const { type_id } = details;
  if (type_id === undefined) return;
  if (await db.selectFrom('theme_types').select('id').where('id', '=', type_id).executeTakeFirst())
    return;
  throw invalidField('type_id', `There is no theme type with the id ${type_id}.`);
}

function readThemeJson(json: string): JsonObject {
  const parsed = parseJson(json);
  if ('error' in parsed) throw new ApiError(400, `json: ${parsed.error}`);
  const data = isObject(parsed.value) ? parsed.value : {};
  checkStorable(data, ['json']);
  const fault = findTokensFault(data.tokens);
  if (fault) throw new ApiError(422, fault);
  return data;
}
