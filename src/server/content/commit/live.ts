import type { OperationName, User } from '../../../api/index.ts';
import type { Asset } from '../../../model/index.ts';
import { indexAssets, isPageContent, OUTLET_SUBTYPE } from '../../../model/index.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { notifyTeam } from '../../team/events.ts';
import { lockAssets, selectAssets, toAssets } from '../assets/read-assets.ts';
import { lockThemes } from '../themes/read-themes.ts';
import type { ThemeChange } from './changes.ts';
import type { CommitTarget } from './commit.ts';
import { storeAssets } from './store-assets.ts';

/** The records that pupils get. Open tabs are told of each commit under the name of `operation`. */
export function liveTarget(db: Db, operation: OperationName = 'saveEdits'): CommitTarget {
  return {
    db,

    async lock(assetIds, themeIds) {
      const named = await lockAssets(db, assetIds);
      const themes = await lockThemes(db, themeIds);
      return {
        assets: indexAssets([...(await readOutlets(db, named)), ...named]),
        themes: new Map(themes.map((theme) => [theme.id, theme])),
      };
    },

    async store({ assets, themes }, author) {
      if (assets.length + themes.length === 0) return;
      for (const change of themes) await storeTheme(db, change, author);
      const stored = await storeAssets(db, assets, author);

      // Other fields show in lists and decide routes, so a tab cannot do with reading the asset again.
      const isPageContentOnly =
        operation === 'saveEdits' &&
        themes.length === 0 &&
        assets.every(({ fields }) => fields.every(isPageContent));
      const versions = Object.fromEntries(stored.map(({ id, version }) => [id, version]));
      await notifyTeam(db, isPageContentOnly ? { operation, versions } : { operation });
    },
  };
}

/** No edit names the outlet that a page has, but `apply` must see it to refuse a second. */
async function readOutlets(db: Db, assets: Asset[]): Promise<Asset[]> {
  const listed = assets.flatMap((asset) => asset.section_ids);
  if (listed.length === 0) return [];
  const sections = selectAssets(db).where('asset.id', '=', anyOf(listed));
  return toAssets(sections.where('subtype.name', '=', OUTLET_SUBTYPE));
}

/** A theme's versions are its saves of tokens. A new name or type makes none. */
async function storeTheme(db: Db, { after, fields, isNew }: ThemeChange, author: User) {
  const { id, product_id = '', name, type_id, tokens, extras } = after;
  const isSave = isNew || fields.includes('tokens') || fields.includes('extras');
  const version = isNew ? 1 : (after.version ?? 0) + 1;
  const saved = { version, json_data: JSON.stringify({ ...extras, tokens }) };

  await (isNew
    ? db.insertInto('themes').values({ id, product_id, name, type_id, ...saved })
    : db
        .updateTable('themes')
        .set({ name, type_id, ...(isSave && saved) })
        .where('id', '=', id)
  ).execute();
  if (!isSave) return;
  await db
    .insertInto('theme_versions')
    .values({ theme_id: id, ...saved, user_id: author.id, user_name: author.full_name })
    .execute();
}
