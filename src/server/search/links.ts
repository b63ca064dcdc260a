// Which assets some content links to, and which pages link to an asset.
import { sql } from 'kysely';
import { findSlugFault } from '../../model/content/slug-rules.ts';
import { type Asset, DELETED_STATUS, indexAssets } from '../../model/index.ts';
import { MEDIA_ID_PREFIX } from '../../model/media/media.ts';
import { asSlug } from '../../model/pages/route-paths.ts';
import { type Reference, referenceOf } from '../../model/search/references.ts';
import type { Schemas } from '../../model/search/setting-purposes.ts';
import { readReservedSlugs } from '../admin/products/read-config-value.ts';
import { readAssetsInOrder } from '../content/assets/read-assets.ts';
import { anyOf } from '../db/matching.ts';
import type { Db } from '../db/tables.ts';
import { PAGES_HOLDING, type PassageRow, toPassage } from './read-passages.ts';
import { targetOf } from './store-passages.ts';

/** Every slug that leads to an asset, its own or a former one. */
const SLUGS = sql`(
  select slug, asset_id, product_id, false as is_former from asset_slugs
  union all
  select former.slug, asset_id, former.product_id, true
  from former_slugs as former join asset_slugs as current on current.id = former.slug_id
)`;

/** Gives a function that follows any of these references, as a pupil's request would. */
export async function readLinkTargets(db: Db, app: string, references: Reference[]) {
  if (references.length === 0) return () => undefined;
  const names = [...new Set(references.map(({ name }) => name))].filter(
    (name) => !name.includes('\0'),
  );
  const { rows } = await sql<{ slug: string; asset_id: string; product_id: string }>`
    select slug, asset_id, product_id from ${SLUGS} as slugs
    where slug = ${anyOf(names.map(asSlug))} and (product_id = ${app} or exists (
      select from assets where id = asset_id
        and media_group_ids && array(select id from media_groups where product_id = ${app})
    ))
    order by product_id = ${app}, not is_former
  `.execute(db);
  // Of several that have one slug, the last counts.
  const bySlug = new Map(rows.map(({ slug, asset_id }) => [slug, asset_id]));
  const assets = indexAssets(await readAssetsInOrder(db, [...names, ...bySlug.values()]));
  const reserved = await readReservedSlugs(db, app);

  return ({ name, maybeSlug }: Reference): Asset | null | undefined => {
    if (name.startsWith(MEDIA_ID_PREFIX) && !maybeSlug) return undefined;
    const asset = assets.get((maybeSlug && bySlug.get(asSlug(name))) || name);
    if (asset || !maybeSlug) return asset ?? null;
    // No page could have this address, so it is a file or a route of the host's.
    const isHosts = name.includes('.') || findSlugFault(asSlug(name), reserved);
    return isHosts ? undefined : null;
  };
}

/** For each of an app's assets, the ids of the other pages in use that link to it. A Deleted section does not. */
export async function findLinkers(db: Db, app: string, ids: string[], schemas: Schemas) {
  const linkers = new Map(ids.map((id) => [id, new Set<string>()]));
  if (ids.length === 0) return linkers;
  const { rows: slugs } = await sql<{ slug: string; asset_id: string }>`
    select slug, asset_id from ${SLUGS} as slugs where asset_id = ${anyOf(ids)}
  `.execute(db);
  const bySlug = new Map(slugs.map(({ slug, asset_id }) => [slug, asset_id]));
  const targets = [...ids, ...bySlug.keys()].map((name) => targetOf('asset', name));

  const { rows } = await sql<PassageRow & { pages: string[] }>`
    select asset_id, node_id, component, path, within, kind, text, array(
      select id from assets
      where id = any(${PAGES_HOLDING}) and product_id = ${app} and status_id <> ${DELETED_STATUS}
    ) as pages
    from passages as passage where target = ${anyOf(targets)}
      and (select status_id from assets where id = passage.asset_id) <> ${DELETED_STATUS}
  `.execute(db);

  for (const row of rows) {
    const reference = referenceOf(schemas, toPassage(row));
    if (!reference) continue;
    const id = (reference.maybeSlug && bySlug.get(asSlug(reference.name))) || reference.name;
    for (const page of row.pages) if (page !== id) linkers.get(id)?.add(page);
  }
  return linkers;
}
