// The lists of Home that are about pages, each as the request's draft has them.
import { sql } from 'kysely';
import type { User } from '../../../api/index.ts';
import type { Home, HomePage } from '../../../api/operations/home.ts';
import { EXPIRY_WARNING_DAYS } from '../../../model/checks/check-page.ts';
import {
  ACTIVE_STATUS,
  type Asset,
  DELETED_STATUS,
  isSection,
  pathOf,
  textOf,
} from '../../../model/index.ts';
import {
  IS_SECTION,
  readAssetsInOrder,
  selectAssets,
  toAssets,
} from '../../content/assets/read-assets.ts';
import { readPaged } from '../../db/read-paged.ts';
import type { Db } from '../../db/tables.ts';
import { toPerson } from '../staff.ts';

export const MAX_LISTED = 50;
const MAX_RECENT = 8;
const MAX_CHANGES = 20;
/** How far back the changes are gathered from, in saves and in time. */
const MAX_SAVES = 2000;
const SINCE = sql<Date>`now() - interval '30 days'`;

export const toHomePage = (asset: Asset): HomePage => ({
  id: asset.id,
  title: asset.title,
  path: pathOf(asset),
});

/** By each of these ids, the asset itself or, for a section, the oldest page in use that lists it. */
async function readPagesOf(db: Db, ids: string[]): Promise<Map<string, Asset>> {
  const assets = await readAssetsInOrder(db, [...new Set(ids)]);
  const sectionIds = assets.filter(isSection).map(({ id }) => id);
  const listers = await toAssets(
    selectAssets(db)
      .where(
        'asset.id',
        '=',
        sql<string>`any(array(
          select (
            select (array_agg(id order by position))[1] from assets
            where section_ids @> array[section] and status_id <> ${DELETED_STATUS}
          ) from unnest(${sectionIds}::text[]) as section
        ))`,
      )
      .orderBy('asset.position'),
  );
  return new Map(
    assets.flatMap((asset) => {
      const { id } = asset;
      const page = isSection(asset) ? listers.find((each) => each.section_ids.includes(id)) : asset;
      return page ? [[id, page] as const] : [];
    }),
  );
}

export async function readDates(db: Db, app: string): Promise<Home['dates']> {
  const coming = sql<{ id: string; change: 'opens' | 'expires'; date: Date }>`(
    select id, 'opens' as change, available_from as date from assets where available_from > now()
    union all
    select id, 'expires', available_until from assets
    where available_until > now()
      and available_until <= now() + make_interval(days => ${EXPIRY_WARNING_DAYS})
  )`;
  const dated = db
    .selectFrom(coming.as('coming'))
    .innerJoin('assets as asset', 'asset.id', 'coming.id')
    .select(['asset.id', 'asset.title', 'asset.public_info', 'coming.change'])
    .where('asset.product_id', '=', app)
    .where('asset.status_id', '=', ACTIVE_STATUS)
    .where(
      sql<boolean>`(not ${IS_SECTION} or exists (
        select from assets where section_ids @> array[asset.id] and status_id = ${ACTIVE_STATUS}
      ))`,
    )
    .orderBy('coming.date')
    .orderBy('asset.position');
  const { results, pagination } = await readPaged(dated, { per_page: MAX_LISTED });
  const pages = await readPagesOf(
    db,
    results.map(({ id }) => id),
  );
  return {
    results: results.flatMap(({ id, title, public_info, change }) => {
      const page = pages.get(id);
      if (!page) return [];
      const day = textOf(public_info[change === 'opens' ? 'available_from' : 'available_until']);
      return { page: toHomePage(page), section: page.id === id ? null : title, change, day };
    }),
    total: pagination.total_records,
  };
}

/** One entry for each page and person, live and in the draft. A section's saves count for its page. */
export async function readChanges(
  db: Db,
  live: Db,
  app: string,
  draft: string | undefined,
): Promise<Home['changes']> {
  const { rows } = await sql<{
    asset_id: string;
    user_id: string;
    user_name: string;
    date: Date;
    fields: string[];
    is_in_draft: boolean;
  }>`
    select asset_id, user_id, max(user_name) as user_name, max(create_date) as date,
      array_remove(array_agg(distinct field), null) as fields, false as is_in_draft
    from (
      select asset_id, user_id, user_name, saved.create_date,
        case when saved.version > 1 then affected_fields end as affected_fields
      from asset_versions as saved
      where saved.create_date > ${SINCE} and saved.version > 0
        and (select product_id from assets where id = asset_id) = ${app}
      order by saved.create_date desc limit ${MAX_SAVES}
    ) as saves left join unnest(affected_fields) as field on true
    group by asset_id, user_id
    union all
    select asset_id, user_id, user_name, save_date, fields, true
    from draft_saves join drafts on drafts.id = draft_id
    where draft_id = ${draft ?? null} and product_id = ${app}
    order by date desc, asset_id limit ${MAX_CHANGES * 5}
  `.execute(live);
  const pages = await readPagesOf(
    db,
    rows.map(({ asset_id }) => asset_id),
  );

  const changes = new Map<string, Home['changes'][number]>();
  for (const row of rows) {
    const page = pages.get(row.asset_id);
    if (!page) continue;
    const key = JSON.stringify([page.id, row.user_id, row.is_in_draft]);
    const known = changes.get(key);
    const fields = page.id === row.asset_id || row.fields.length === 0 ? row.fields : ['tree'];
    changes.set(key, {
      page: toHomePage(page),
      user: toPerson(row),
      date: known?.date ?? row.date.toISOString(),
      fields: [...new Set([...(known?.fields ?? []), ...fields])],
      is_in_draft: row.is_in_draft,
    });
  }
  return [...changes.values()].slice(0, MAX_CHANGES);
}

/** A page can be changed without being opened, as in the curriculum. */
export async function readRecent(db: Db, app: string, user: User, changes: Home['changes']) {
  const visits = await db
    .selectFrom('page_visits')
    .selectAll()
    .where('user_id', '=', user.id)
    .execute();
  const met = [
    ...visits.map(({ page, visit_date }) => ({ id: page, date: visit_date.toISOString() })),
    ...changes.flatMap(({ page: { id }, user: by, date }) =>
      by.id === user.id ? { id, date } : [],
    ),
  ].sort((a, b) => b.date.localeCompare(a.date));
  const assets = await readAssetsInOrder(db, [...new Set(met.map(({ id }) => id))]);
  return assets
    .filter(({ product_id, status_id }) => product_id === app && status_id !== DELETED_STATUS)
    .slice(0, MAX_RECENT)
    .map(toHomePage);
}
