import { type SqlBool, sql } from 'kysely';
import type { Sitemap, SitemapGroup } from '../../../api/index.ts';
import {
  DELETED_STATUS,
  LANDING_SUBTYPE,
  PUBLIC_LANDING_SUBTYPE,
  ROOT_SUBTYPE,
  SECTION_TYPE,
} from '../../../model/index.ts';
import { MAX_PER_PAGE as per_page } from '../../db/read-paged.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handler } from '../../http/handler.ts';
import { hasWords, readAssetsInOrder, selectAssets } from '../assets/read-assets.ts';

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

/** Every asset of an app but its sections is in one group, or beneath a page that is. */
export const readSitemap: Handler<'readSitemap'> = async (input, { db, user }) => {
  const { app } = await findAudience(db, input.app, user);
  const text = input.text?.trim() ?? '';
  const isNamed = sql<SqlBool>`asset.id = ${text} or asset.id in (
    select asset_id from asset_slugs where slug = ${text.replace(/^\//, '').toLowerCase()}
  )`;
  const matches = selectAssets(db)
    .clearSelect()
    .select(['asset.id', 'asset.position', groupOfAsset.as('name')])
    .where('asset.product_id', '=', app.id)
    .where('type.name', '!=', SECTION_TYPE)
    .where((row) => row.or([hasWords(text), isNamed]));

  const page = Number(input.page ?? 1);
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
