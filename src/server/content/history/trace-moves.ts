// Finds where nodes and sections have gone, and where they have come from. No table records a move, so
// this searches what has been saved since for their ids.
import { sql } from 'kysely';
import { originOf } from '../../../model/edits/lasting-ids.ts';
import type { Move } from '../../../model/history/moves.ts';
import {
  type Asset,
  DELETED_STATUS,
  lastingId,
  type TreeNode,
  walk,
} from '../../../model/index.ts';
import { anyOf, escapeLike } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';

/** How long before its paste a node may have been cut, and still count as moved. */
const CLIPBOARD_TIME = sql`interval '1 day'`;

interface Search {
  db: Db;
  /** The page or section that is going back. */
  asset: Asset;
  /** Lasting ids of nodes, and ids of sections. */
  ids: string[];
  since: Date;
}

interface Found {
  id: string;
  place: string;
  title: string;
}

/** The moves that these nodes and sections have made since a time. */
export async function traceMoves(search: Search): Promise<Move[]> {
  if (search.ids.length === 0) return [];
  const toMove =
    (direction: Move['direction']) =>
    ({ id, place, title }: Found): Move => ({
      id,
      direction,
      place: { id: place, title },
    });
  const holders = await findHolders(search);
  // A section that was moved into a slot keeps its tree, and is on no page.
  const left = [...(await findDepartures(search)), ...holders.filter(({ isListed }) => !isListed)];
  const entered = [
    ...holders.filter(({ isListed }) => isListed),
    ...(await findNewListers(search)),
  ];
  return [...entered.map(toMove('to')), ...left.map(toMove('from'))];
}

const isListed = (section: string, exceptBy = '') => sql<boolean>`exists (
  select from assets page
  where page.section_ids @> array[${sql.ref(section)}]
    and page.status_id <> ${DELETED_STATUS} and page.id <> ${exceptBy}
)`;

/** The saves of the asset and its sections since. Whatever has come to them came in one of these. */
const ownSaves = ({ asset, since }: Search) => sql`
  select user_id, create_date from asset_versions
  where asset_id = ${anyOf([asset.id, ...asset.section_ids])} and create_date >= ${since}
`;

/** What the authors of those saves changed with them or shortly before, as `old` and `new` snapshots. */
const nearbySaves = (search: Search, fields: string[]) => sql`
  select saved.asset_id, saved.lost_node_ids, previous.snapshot::text as old, saved.snapshot::text as new
  from asset_versions saved
  join asset_versions previous
    on (previous.asset_id, previous.version) = (saved.asset_id, saved.version - 1)
  where saved.affected_fields && ${fields}::text[]
    and saved.create_date >= ${search.since}::timestamptz - ${CLIPBOARD_TIME}
    and exists (
      select from (
        select user_id, min(create_date) as first, max(create_date) as last
        from (${ownSaves(search)}) own group by user_id, create_date::date
      ) worked
      where worked.user_id = saved.user_id
        and saved.create_date between worked.first - ${CLIPBOARD_TIME} and worked.last
    )
`;

/** The sections that have lost one of the nodes, and the pages that have lost a section to this one. */
async function findDepartures(search: Search): Promise<Found[]> {
  // A page's versions, and a section's old ones, list no losses and are searched as text.
  // In the section that it was made in, a node may have a shorter id.
  const needles = search.ids.flatMap((id) => {
    const origin = originOf(id);
    const short = origin && {
      id,
      text: `"id":${JSON.stringify(origin.node)}`,
      only_in: origin.asset,
    };
    return [{ id, text: JSON.stringify(id) }, ...(short ? [short] : [])];
  });
  const { rows } = await sql<Found>`
    with nearby as materialized (${nearbySaves(search, ['tree', 'section_ids'])}),
    needle as materialized (
      select * from json_to_recordset(${JSON.stringify(needles)}) as needle (id text, text text, only_in text)
      where not ${isListed('needle.id', search.asset.id)}
    )
    select distinct needle.id, assets.id as place, assets.title
    from nearby
    join needle on coalesce(needle.only_in, nearby.asset_id) = nearby.asset_id
      and coalesce(
        needle.id = any(nearby.lost_node_ids),
        strpos(nearby.old, needle.text) > 0 and strpos(nearby.new, needle.text) = 0
      )
    join assets on assets.id = nearby.asset_id
    where assets.id <> ${search.asset.id}
  `.execute(search.db);
  return rows;
}

/** The sections that hold one of the nodes now, among those that were saved, listed or dropped since. */
async function findHolders(search: Search): Promise<(Found & { isListed: boolean })[]> {
  const { db, asset, ids, since } = search;
  const origins = ids.flatMap((id) => originOf(id)?.asset ?? []);
  const patterns = ids.map((id) => `%${escapeLike(JSON.stringify(id))}%`);
  const { rows } = await sql<{ place: string; title: string; tree: TreeNode; isListed: boolean }>`
    with candidate as (
      select unnest(id || section_ids) as id from assets
      where product_id = ${asset.product_id} and update_date >= ${since}::timestamptz - ${CLIPBOARD_TIME}
      union select json_array_elements_text(old::json -> 'section_ids')
      from (${nearbySaves(search, ['section_ids'])}) nearby
      union select unnest(${origins}::text[])
    )
    select id as place, title, tree, ${isListed('section.id')} as "isListed"
    from assets section join candidate using (id)
    where tree is not null and (id = ${anyOf(origins)} or tree::text like any(${patterns}::text[]))
  `.execute(db);

  const wanted = new Set(ids);
  return rows.flatMap(({ tree, ...holder }) =>
    [...walk(tree)]
      .map((node) => ({ ...holder, id: lastingId(holder.place, node.id) }))
      .filter(({ id }) => wanted.has(id)),
  );
}

/** The pages that took one of the sections in a save of this page, and still list it. */
async function findNewListers(search: Search): Promise<Found[]> {
  const { db, asset, ids } = search;
  const { rows } = await sql<Found>`
    select distinct section.id, page.id as place, page.title
    from unnest(${ids}::text[]) as section (id)
    join assets page on page.section_ids @> array[section.id]
    join asset_versions saved on saved.asset_id = page.id
    join asset_versions previous on (previous.asset_id, previous.version) = (page.id, saved.version - 1)
    where page.id <> ${asset.id} and page.status_id <> ${DELETED_STATUS} and saved.version > 1
      and (saved.user_id, saved.create_date) in (${ownSaves(search)})
      and not (previous.snapshot -> 'section_ids')::jsonb @> to_jsonb(section.id)
  `.execute(db);
  return rows;
}
