import type { User } from '../../../api/index.ts';
import type { JsonObject } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

interface NewTheme {
  id: string;
  product_id: string;
  name: string;
  type_id: number;
  json_data: JsonObject;
}

/** Stores a new theme as its version 1. One whose id is there already is left as it is. */
export async function insertTheme(db: Db, theme: NewTheme, author: User) {
  const json_data = JSON.stringify(theme.json_data);
  const inserted = await db
    .insertInto('themes')
    .values({ ...theme, json_data })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) await keepVersion(db, theme.id, 1, json_data, author);
}

/** Stores a theme's tokens as the given version, which must be its next. */
export async function storeTokens(
  db: Db,
  id: string,
  version: number,
  data: JsonObject,
  author: User,
) {
  const json_data = JSON.stringify(data);
  await db.updateTable('themes').set({ json_data, version }).where('id', '=', id).execute();
  await keepVersion(db, id, version, json_data, author);
}

async function keepVersion(
  db: Db,
  theme_id: string,
  version: number,
  json_data: string,
  author: User,
) {
  await db
    .insertInto('theme_versions')
    .values({ theme_id, version, json_data, user_id: author.id, user_name: author.full_name })
    .execute();
}
