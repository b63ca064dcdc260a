import { sql } from 'kysely';
import { ApiError, type Pagination } from '../../../api/index.ts';
import type { Token } from '../../../model/index.ts';
import { isObject, type JsonObject, setThemeFields } from '../../../model/index.ts';
import { parseJson } from '../../../model/json/parse-json.ts';
import { findTokensFault } from '../../../model/themes/theme-rules.ts';
import { escapeLike } from '../../db/matching.ts';
import { readPaged } from '../../db/read-paged.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handlers } from '../../http/handler.ts';
import { checkStorable } from '../../http/read-input.ts';
import { changeAsset } from '../change-asset.ts';
import { commit } from '../commit/commit.ts';
import { refuseFault } from '../commit/rules.ts';
import { lockThemes, noTheme, requireTheme, selectThemes, toTheme } from './read-themes.ts';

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

  async createTheme({ id, app, name, type_id, json }, { db, target, user }) {
    const product_id = (await findAudience(db, app, user)).app.id;
    const theme = { id, product_id, name: name.trim(), type_id, ...readThemeJson(json) };
    const [made] = await lockThemes(db, [id]);
    if (!made) await commit(target, [{ themes: [theme], edits: [] }], user);
    return { theme: await requireTheme(db, id) };
  },

  async updateTheme({ id, name, type_id, json, version }, { db, target, user }) {
    const records = await target.lock([], [id]);
    const theme = records.themes.get(id);
    if (!theme) throw noTheme(id);
    const data = json === undefined ? {} : readThemeJson(json);

    // Saving what is stored is a resend, or no change at all. Neither is a conflict.
    const isStale = version !== undefined && version !== theme.version;
    if (isStale && setThemeFields(records, id, data).length > 0) {
      throw new ApiError(409, `Someone else has saved "${theme.name}" since you opened it.`);
    }
    const edits = setThemeFields(records, id, { name: name?.trim(), type_id, ...data });
    await commit(target, [{ edits }], user);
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

  async attachTheme({ pageId, themeId }, context) {
    const asset = await changeAsset(context, pageId, async () => {
      const { id, name } = await requireTheme(context.db, themeId);
      return { asset_theme: { id, name } };
    });
    return { asset };
  },

  async detachTheme({ pageId, themeId }, context) {
    const asset = await changeAsset(context, pageId, ({ title, asset_theme }) => {
      if (!asset_theme || asset_theme.id === themeId) return { asset_theme: null };
      throw new ApiError(409, `"${title}" has another theme by now: ${asset_theme.name}.`);
    });
    return { asset };
  },
} satisfies Partial<Handlers>;

function readThemeJson(json: string): { tokens: Token[]; extras: JsonObject } {
  const parsed = parseJson(json);
  if ('error' in parsed) throw new ApiError(400, `json: ${parsed.error}`);
  const data = isObject(parsed.value) ? parsed.value : {};
  checkStorable(data, ['json']);
  const { tokens, ...extras } = data;
  refuseFault(findTokensFault(tokens));
  return { tokens: tokens as Token[], extras };
}
