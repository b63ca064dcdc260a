import { sql } from 'kysely';
import { ApiError, type Input, type User } from '../../../api/index.ts';
import { standsAlone } from '../../../model/content/availability.ts';
import type { Asset, RouteMatch } from '../../../model/index.ts';
import {
  FALLBACK_SUBTYPE,
  isPage,
  isSection,
  type Json,
  type JsonObject,
  matchRoute,
  mediaIdsOn,
  type PagePlan,
  pathOf,
  type TemplateChoice,
  type Theme,
  toAssetScope,
} from '../../../model/index.ts';
import { asSlug, pathOfSlug } from '../../../model/pages/route-paths.ts';
import type { AssetQuery } from '../../content/assets/read-assets.ts';
import { toAssets } from '../../content/assets/read-assets.ts';
import { readThemes } from '../../content/themes/read-themes.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { type Audience, findAudience, selectVisible } from '../audience.ts';
import { readMedia } from '../read-media.ts';
import { findLevels } from './find-levels.ts';

/**
 * All that `compose` needs for a path, in a number of queries that no page's size changes.
 * `readSections` decides how much of each section is read.
 */
export async function readSources(
  db: Db,
  { path, app, landing, template_kind, template_id, subtype_id }: Input<'readPageSources'>,
  user: User | undefined,
  readSections: (query: AssetQuery) => Promise<Asset[]>,
): Promise<{ audience: Audience; plan: PagePlan; assets: Asset[] }> {
  const notFound = () => new ApiError(404, `There is no page at ${path}.`);
  const audience = await findAudience(db, app, user);
  const asked = matchRoute(path);
  if (!asked) throw notFound();

  const { asset, movedTo } = await findRouteAsset(db, audience, asked);
  const match = (movedTo && matchRoute(movedTo)) || asked;
  const isFixedRoute = match.kind === 'template' && match.id === undefined;
  if (!isFixedRoute && !(asset && (user ? !isSection(asset) : standsAlone(asset))))
    throw notFound();

  const routeSubtype = match.kind === 'template' ? match.subtype : undefined;
  const { levels, warning } = await findLevels(db, audience, {
    asset,
    routeSubtype,
    landingId: landing,
    template: template_kind && toTemplateSetting(template_kind, template_id),
    subtypeId: subtype_id === undefined ? undefined : Number(subtype_id),
  });
  if (!levels.page && !levels.template) throw notFound();

  const pages = Object.values(levels).filter((page) => page !== undefined);
  const sectionIds = pages.flatMap((page) => page.section_ids);
  const sections = await readSections(
    selectVisible(db, audience).where('asset.id', '=', anyOf(sectionIds)),
  );
  const subject = asset ?? levels.page;
  const assetId = subject?.id;
  const media = await readMedia(
    db,
    audience,
    mediaIdsOn({ sections, scopes: subject ? toAssetScope(subject) : {} }),
  );

  return {
    audience,
    plan: {
      app: audience.app.id,
      path,
      movedTo,
      levels: Object.fromEntries(Object.entries(levels).map(([level, page]) => [level, page?.id])),
      assetId,
      themes: await readAttachedThemes(db, pages),
      scopes: builtInScopes(audience, {
        path: movedTo ?? path,
        id: assetId,
        subtype: routeSubtype,
      }),
      warnings: warning ? [warning] : [],
    },
    assets: [...new Set([...pages, ...(asset ? [asset] : []), ...sections, ...media])],
  };
}

function toTemplateSetting(kind: TemplateChoice['kind'], id: string | undefined): Json {
  if (kind !== 'explicit') return { auto: null, none: false, template: true }[kind];
  if (id === undefined) throw new ApiError(400, 'An explicit template_kind needs a template_id.');
  return { id };
}

export function builtInScopes({ app, user }: Audience, route: JsonObject): JsonObject {
  const products = { id: app.id, code: app.code, display_name: app.display_name };
  return { products, route, user: user && { id: user.id, username: user.username } };
}

async function readAttachedThemes(db: Db, pages: Asset[]): Promise<Theme[]> {
  const ids = pages.flatMap((page) => page.asset_theme?.id ?? []);
  return (await readThemes(db, ids)).map(({ extras: _, ...theme }) => theme);
}

/**
 * The asset that a route names, if the audience may see it. A slug comes before an id. `movedTo` is
 * the path that the asset has now, when the route names a slug that it used to have, or names a
 * page under another subtype.
 */
async function findRouteAsset(
  db: Db,
  audience: Audience,
  match: RouteMatch,
): Promise<{ asset?: Asset; movedTo?: string }> {
  const named = match.kind === 'slug-or-id' ? await findSlug(db, audience, match.name) : undefined;
  const id = named?.asset_id ?? (match.kind === 'slug-or-id' ? match.name : match.id);
  if (id === undefined) return {};
  const [asset] = await toAssets(selectVisible(db, audience).where('asset.id', '=', id));
  if (named?.isFormer) return { asset, movedTo: pathOfSlug(named.slug) };
  const isAstray =
    match.kind === 'template' && ![FALLBACK_SUBTYPE, asset?.subtype.name].includes(match.subtype);
  return { asset, movedTo: asset && isPage(asset) && isAstray ? pathOf(asset) : undefined };
}

/**
 * The slug that is, or used to be, `name`. The app's own come first, then an asset with that id, and
 * then the slugs of pages that other apps share with this one.
 */
async function findSlug(db: Db, { app }: Audience, name: string) {
  const wanted = asSlug(name);
  const { rows } = await sql<{ asset_id: string; slug: string }>`
    select asset_id, slug from (
      select asset_id, slug, product_id, position from asset_slugs where slug = ${wanted}
      union all
      select asset_id, current.slug, former.product_id, position
      from former_slugs former join asset_slugs current on current.id = former.slug_id
      where former.slug = ${wanted}
    ) named
    where product_id = ${app.id} or (
      not exists (select from assets where id = ${name}) and exists (
        select from assets where id = named.asset_id
          and media_group_ids && array(select id from media_groups where product_id = ${app.id})
      )
    )
    order by product_id <> ${app.id}, slug <> ${wanted}, position
    limit 1
  `.execute(db);
  return rows.map((row) => ({ ...row, isFormer: row.slug !== wanted }))[0];
}
