import { type SqlBool, sql } from 'kysely';
import type { Sitemap, SitemapGroup } from '../../../api/index.ts';
import {
  DELETED_STATUS,
  LANDING_SUBTYPE,
  PUBLIC_LANDING_SUBTYPE,
  ROOT_SUBTYPE,
  SECTION_TYPE,
} from '../../../model/index.ts';
import { asSlug } from '../../../model/pages/route-paths.ts';
import { anyOf } from '../../db/matching.ts';
import { MAX_PER_PAGE } from '../../db/read-paged.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handler } from '../../http/handler.ts';
import { isListable } from '../../media/items.ts';
import { hasWordsOrIsAmong, readAssetsInOrder, selectAssets } from '../assets/read-assets.ts';

const groupOfAsset = sql<SitemapGroup>`case
  when asset.status_id = ${DELETED_STATUS} then 'deleted'
  when asset.template_kind = 'template' then 'templates'
  when subtype.name = ${ROOT_SUBTYPE} then 'root'
  when subtype.name = ${PUBLIC_LANDING_SUBTYPE} then 'public_landing'
  when subtype.name = ${LANDING_SUBTYPE} then 'landings'
  when exists (
    select from asset_links link join assets parent on parent.id = link.parent_id
    where link.child_id = asset.id and link.kind = 'child' and parent.status_id <> ${DELETED_STATUS}
  ) then 'linked'
  else 'unlinked'
end`;

/** Narrows an app's assets to those that may be in a group other than `linked`, by indexes alone. */
const mayBeAtTop = (app: string) => sql<SqlBool>`asset.id = any(array(
  select id from loose_assets
  union all select id from assets where product_id = ${app} and status_id = ${DELETED_STATUS}
  union all select id from assets where product_id = ${app} and template_kind = 'template'
  union all select id from assets where product_id = ${app} and subtype_id = any(array(
    select id from asset_subtypes
    where name = ${anyOf([ROOT_SUBTYPE, PUBLIC_LANDING_SUBTYPE, LANDING_SUBTYPE])}
  ))
))`;

/** Every asset of an app but its sections and uploads is in one group, or beneath a page that is. */
export const readSitemap: Handler<'readSitemap'> = async (input, { db, user }) => {
  const { app } = await findAudience(db, input.app, user);
  const text = input.text?.trim() ?? '';
  const namedIds = sql<string[]>`${text}::text || array(
    select asset_id from asset_slugs where slug = ${asSlug(text.replace(/^\//, ''))}
  )`;
  const matches = selectAssets(db)
    .clearSelect()
    .select(['asset.id', 'asset.position', groupOfAsset.as('name')])
    .where('asset.product_id', '=', app.id)
    .where('type.name', '!=', SECTION_TYPE)
    // Uploads have a panel of their own, which lists none that is Deleted.
    .where((row) => row.or([isListable, row('asset.status_id', '=', DELETED_STATUS)]))
    .where(text === '' ? mayBeAtTop(app.id) : hasWordsOrIsAmong(text, namedIds));

  const page = Number(input.page ?? 1);
  const per_page = Math.min(Number(input.per_page ?? MAX_PER_PAGE), MAX_PER_PAGE);
  const range = sql`${sql.lit((page - 1) * per_page + 1)}:${sql.lit(page * per_page)}`;
  const groups = await db
    .selectFrom(matches.as('matches'))
    .select([
      'name',
      sql<string[]>`(array_agg(id order by position))[${range}]`.as('ids'),
      sql<number>`count(*)::int`.as('total_records'),
    ])
    .$if(text === '', (query) => query.where('name', '!=', 'linked'))
    .$if(input.group !== undefined, (query) => query.where(sql`name`, '=', input.group))
    .groupBy('name')
    .execute();

  const sitemap: Sitemap = {};
  for (const { name, ids, total_records } of groups) {
    sitemap[name] = {
      results: await readAssetsInOrder(db, ids),
      total_records,
      pagination: { page, per_page, total_records },
    };
  }
  return { sitemap };
};
