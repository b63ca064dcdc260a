import { sql } from 'kysely';
import type { Asset, RouteMatch } from '../../model/index.ts';
import { type Audience, selectVisible } from '../assets/audience.ts';
import { toAssets } from '../assets/read-assets.ts';
import type { Db } from '../db/tables.ts';

/** The asset that a route names, if the audience may see it. A slug comes before an id. */
export async function findRouteAsset(
  db: Db,
  audience: Audience,
  match: RouteMatch,
): Promise<Asset | undefined> {
  const id =
    match.kind === 'slug-or-id'
      ? ((await findSlugOwner(db, audience, match.name)) ?? match.name)
      : match.id;
  if (id === undefined) return undefined;
  const [asset] = await toAssets(selectVisible(db, audience).where('asset.id', '=', id));
  return asset;
}

async function findSlugOwner(db: Db, { app }: Audience, slug: string) {
  const row = await db
    .selectFrom('asset_slugs')
    .select('asset_id')
    .where('product_id', '=', app.id)
    .where('slug', '=', slug.normalize().toLowerCase())
    .executeTakeFirst();
  return row?.asset_id;
}

/** The ids of an asset's ancestors, nearest first. Links may form cycles, so the depth is capped. */
export async function findAncestorIds(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with recursive ancestors (id, distance) as (
      select ${id}::text, 0
      union
      select link.parent_id, distance + 1
      from ancestors join asset_links link on link.child_id = ancestors.id and link.kind = 'child'
      where distance < 32
    )
    select id from ancestors where distance > 0 group by id order by min(distance), id
  `.execute(db);
  return rows.map((row) => row.id);
}
