import { type SqlBool, sql } from 'kysely';
import { DELETED_STATUS, SECTION_TYPE } from '../../model/index.ts';
import {
  hasWordsOrIsAmong,
  IS_SECTION,
  readAssetsInOrder,
  toSummary,
} from '../content/assets/read-assets.ts';
import { readPaged } from '../db/read-paged.ts';
import { findAudience } from '../delivery/audience.ts';
import type { Handler } from '../http/handler.ts';
import { isListable } from '../media/items.ts';

const PER_PAGE = 8;

/** As in the index `assets_by_title`. */
const BY_TITLE = sql`lower(left(asset.title, 200))`;

const isOfType = (name: string) => sql<SqlBool>`asset.subtype_id = any(array(
  select subtype.id from asset_subtypes subtype join asset_types type on type.id = subtype.type_id
  where type.name = ${name}
))`;

export const searchAssets: Handler<'searchAssets'> = async (input, { db, user }) => {
  const { text = '', type, id, page } = input;
  const { app } = await findAudience(db, input.app, user);
  const assets = db.selectFrom('assets as asset').select('asset.id');
  const matches = id
    ? assets.where('asset.id', '=', id)
    : assets
        .where('asset.product_id', '=', app.id)
        .where('asset.status_id', '!=', DELETED_STATUS)
        .where('asset.template_kind', '!=', 'template')
        .$if(type !== SECTION_TYPE, (query) => query.where((row) => row.not(IS_SECTION)))
        .where(type ? isOfType(type) : isListable)
        .where(hasWordsOrIsAmong(text, sql`array[${text.trim()}::text]`));

  const ordered = matches.orderBy(BY_TITLE).orderBy('asset.id');
  const { results, pagination } = await readPaged(ordered, { page, per_page: PER_PAGE });
  const ids = results.map((row) => row.id);
  return { results: (await readAssetsInOrder(db, ids)).map(toSummary), pagination };
};
