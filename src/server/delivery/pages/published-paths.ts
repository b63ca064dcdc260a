import { sql } from 'kysely';
import {
  FALLBACK_SUBTYPE,
  HIDE_FROM_SEARCH,
  isPage,
  newAsset,
  pathOf,
  ROOT_SUBTYPE,
  routeOf,
  TEMPLATE_ROUTES,
} from '../../../model/index.ts';
import { fixedRouteOf } from '../../../model/pages/route-paths.ts';
import { IS_SECTION, selectAssets } from '../../content/assets/read-assets.ts';
import type { Db } from '../../db/tables.ts';
import { isListable } from '../../media/items.ts';
import { isPublished } from '../audience.ts';

/** As many as one sitemap may hold. */
const PER_PAGE = 50_000;

/** One path for each page that an app's pupils get and that is not hidden from search, oldest first. */
export async function listPublishedPaths(db: Db, app: string, page = 1) {
  const published = selectAssets(db)
    .clearSelect()
    .select(['asset.id', 'asset.product_id', 'asset.template_kind'])
    .select(['type.name as type', 'subtype.name as subtype'])
    .select([
      sql<string | null>`(
        select slug from asset_slugs where asset_id = asset.id order by asset_slugs.position limit 1
      )`.as('slug'),
      sql<string | null>`asset.extended_data -> 'settings' ->> ${HIDE_FROM_SEARCH}::text`.as(
        'hide',
      ),
    ])
    .where(isPublished(app))
    .where((row) => row.not(IS_SECTION))
    .where(isListable)
    .where('subtype.name', '!=', ROOT_SUBTYPE)
    .orderBy('asset.position');
  const frames = await published.where('asset.template_kind', '=', 'template').execute();
  // The fixed routes, which the first page also has, need room.
  const size = PER_PAGE - TEMPLATE_ROUTES.length;
  const rows = await published
    .where('asset.template_kind', '!=', 'template')
    .offset((page - 1) * size)
    .limit(size)
    .execute();

  const templates = new Set<string>();
  /** The fixed routes that a page fills. */
  const filled = new Set<string>();
  const paths = new Set<string>();
  for (const { template_kind, slug, hide, ...row } of [...frames, ...rows]) {
    const asset = newAsset({ ...row, title: '', slugs: slug ? [{ id: '', slug }] : [] });
    const route = routeOf(row.subtype);
    const isOwn = row.product_id === app;
    const fixed = page === 1 && isOwn && isPage(asset) ? fixedRouteOf(row.subtype) : undefined;

    let path: string | undefined = pathOf(asset);
    if (template_kind === 'template') {
      if (isOwn) templates.add(row.subtype);
      path = fixed;
    } else if (fixed && !filled.has(fixed)) {
      filled.add(fixed);
      paths.delete(fixed);
      path = fixed;
    } else if (!isPage(asset)) {
      // Other content shows only through the template of the route that links to it.
      const drawnAs = slug || !route?.includes('{id}') ? FALLBACK_SUBTYPE : row.subtype;
      if (!templates.has(drawnAs)) path = undefined;
    }
    if (path && hide !== 'true') paths.add(path);
  }
  return { paths: [...paths], has_more: rows.length === size };
}
