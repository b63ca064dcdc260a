import { sql } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import { standsAlone } from '../../../model/content/availability.ts';
import {
  type Asset,
  type ByLevel,
  DELETED_STATUS,
  extendedDataFields,
  FALLBACK_SUBTYPE,
  isLanding,
  isPage,
  type Json,
  LANDING_SUBTYPE,
  newAsset,
  PAGE_TYPE,
  PUBLIC_LANDING_SUBTYPE,
  ROOT_SUBTYPE,
  resolveTemplate,
} from '../../../model/index.ts';
import { type AssetQuery, selectAssets, toAssets } from '../../content/assets/read-assets.ts';
import { findAncestorIds } from '../../content/sitemap/find-ancestor-ids.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { type Audience, findHiddenIds, isPublished } from '../audience.ts';

export interface LevelRequest {
  /** The route's asset, if it names one. */
  asset: Asset | undefined;
  /** The subtype that the route activates, if it is one of the table's. */
  routeSubtype: string | undefined;
  /** The landing page that the host names. */
  landingId: string | undefined;
  /** In place of the `settings.template` that the route's page has stored. */
  template: Json | undefined;
  /** In place of the subtype that it has stored. */
  subtypeId: number | undefined;
}

interface Resolution {
  levels: ByLevel<Asset>;
  warning?: string;
}

/** What a route's levels are chosen from. */
interface Candidates {
  /** The root, landing pages, templates and the pages of a fixed route, best first. */
  frames: Asset[];
  /** The ids of the landing pages that the route's asset would have, best first. */
  landingIds: string[];
  /** Gives the route's page with the choices that it has not saved. */
  withUnsaved(page: Asset): Asset;
}

/**
 * The page that fills each level of a route. Wherever pupils get a page, staff get the same levels.
 * Elsewhere staff also get hidden pages, behind the published ones, so that they can work on them.
 */
export async function findLevels(
  db: Db,
  audience: Audience,
  request: LevelRequest,
): Promise<Resolution> {
  const { asset, routeSubtype, landingId } = request;
  const subtypes = await readPageSubtypes(db);
  const landingIds = [landingId ?? [], asset ? await findAncestorIds(db, asset.id) : []].flat();
  const frames = await readFrames(db, audience, {
    subtypes,
    landingIds,
    fixedSubtype: asset ? undefined : routeSubtype,
    exceptId: asset?.id,
  });
  const ids = [...frames.map(({ id }) => id), ...(asset ? [asset.id] : [])];
  const hidden = await findHiddenIds(db, audience.app.id, audience.user ? ids : []);
  const published = frames.filter(({ id }) => !hidden.has(id));

  const candidates = {
    landingIds,
    withUnsaved: (page: Asset) => withUnsaved(page, request, subtypes),
  };

  if (!asset || (!hidden.has(asset.id) && standsAlone(candidates.withUnsaved(asset)))) {
    const { levels, warning } = resolve(request, { ...candidates, frames: published });
    if (levels.page || levels.template) {
      const wanted = warning && resolve(request, { ...candidates, frames }).levels.template;
      if (!wanted) return { levels, warning };
      return {
        levels,
        warning: `Pupils do not get the template "${wanted.title}", so it is not drawn.`,
      };
    }
  }
  const unpublished = frames.filter(({ id }) => hidden.has(id));
  return resolve(request, { ...candidates, frames: [...published, ...unpublished] });
}

/** The levels hold the pages as they are stored. */
function resolve({ asset, routeSubtype }: LevelRequest, candidates: Candidates): Resolution {
  const { landingIds, withUnsaved } = candidates;
  const shown = asset && withUnsaved(asset);
  const frames = candidates.frames.filter(({ id }) => id !== asset?.id);
  const ordinary = (subtype: string | undefined) =>
    frames.find((page) => page.subtype.name === subtype && !page.is_a_cloneable_template);

  const isRoot = shown?.subtype.name === ROOT_SUBTYPE && !shown.is_a_cloneable_template;
  const root = isRoot ? asset : ordinary(ROOT_SUBTYPE);
  const nearest = landingIds.map((id) => frames.find((page) => page.id === id && isLanding(page)));
  const landing =
    shown && isLanding(shown) ? asset : (nearest.find(Boolean) ?? ordinary(LANDING_SUBTYPE));
  if (shown?.is_a_cloneable_template) return { levels: { root, landing, template: asset } };

  const fixedPage = routeSubtype === LANDING_SUBTYPE ? landing : ordinary(routeSubtype);
  const page = asset ? (isPage(asset) ? asset : undefined) : fixedPage;
  const { template, warning } = resolveTemplate(
    page && withUnsaved(page),
    routeSubtype ?? FALLBACK_SUBTYPE,
    frames.filter(({ id }) => id !== page?.id),
  );
  return { levels: { root, landing, template, page }, warning };
}

function withUnsaved(page: Asset, request: LevelRequest, subtypes: Asset['subtype'][]): Asset {
  if (!isPage(page)) return page;
  const { template = page.settings.template, subtypeId = page.subtype.id } = request;
  const subtype = subtypes.find(({ id }) => id === subtypeId);
  if (!subtype) throw new ApiError(400, `A page has no subtype with the id ${subtypeId}.`);
  const settings = { ...page.settings, template };
  return { ...page, subtype, ...extendedDataFields({ ...page.extended_data, settings }) };
}

/** Asked apart, since only by their ids can the planner tell that few pages have these subtypes. */
function readPageSubtypes(db: Db) {
  return db
    .selectFrom('asset_subtypes as subtype')
    .innerJoin('asset_types as type', 'type.id', 'subtype.type_id')
    .select(['subtype.id', 'subtype.name'])
    .where('type.name', '=', PAGE_TYPE)
    .execute();
}

interface WantedFrames {
  subtypes: Asset['subtype'][];
  landingIds: string[];
  fixedSubtype: string | undefined;
  /** The route's own asset, which stands around nothing. */
  exceptId: string | undefined;
}

/**
 * The pages that can stand around a route's, oldest first: the templates, the landing pages that it
 * names, and the oldest root, landing page and page of its fixed route.
 */
async function readFrames(db: Db, audience: Audience, wanted: WantedFrames) {
  const { subtypes, landingIds, fixedSubtype, exceptId = '' } = wanted;
  const idsOf = (...names: (string | undefined)[]) =>
    subtypes.flatMap(({ id, name }) => (names.includes(name) ? id : []));
  const select = ({ app, user }: Audience) =>
    db
      .selectFrom('assets as asset')
      .select('asset.id')
      .$if(!user, (query) => query.where(isPublished(app.id)))
      .where('asset.product_id', '=', audience.app.id)
      .where('asset.status_id', '!=', DELETED_STATUS);

  const templates = select(audience)
    .where('asset.template_kind', '=', 'template')
    .where(
      'asset.subtype_id',
      'in',
      subtypes.map(({ id }) => id),
    );
  const named = select(audience)
    .where('asset.id', '=', anyOf(landingIds))
    .where('asset.subtype_id', 'in', idsOf(LANDING_SUBTYPE, PUBLIC_LANDING_SUBTYPE));
  // Staff get the oldest that is published too, since that is the one which pupils get.
  const readers = audience.user ? [audience, { ...audience, user: undefined }] : [audience];
  const oldestIds = idsOf(ROOT_SUBTYPE, LANDING_SUBTYPE, fixedSubtype);
  const oldest = readers.map((reader) => {
    const ofSubtype = select(reader)
      .where('asset.subtype_id', '=', sql<number>`wanted`)
      .where('asset.template_kind', '!=', 'template')
      .where('asset.id', '!=', exceptId)
      .orderBy('asset.position')
      .limit(1);
    return sql`select ${ofSubtype} from unnest(${oldestIds}::int[]) as wanted`;
  });

  const ids = sql.join([templates, named, ...oldest], sql` union all `);
  const frames = selectAssets(db)
    .where('asset.id', '=', sql<string>`any(array(${ids}))`)
    .orderBy('asset.position');
  // Staff edit these pages, and on a fixed route one of them is the page's `asset` scope.
  return audience.user || fixedSubtype ? toAssets(frames) : toDrawnFrames(frames);
}

/** With only what it takes to draw them around another page. That spares each its links and slugs. */
async function toDrawnFrames(query: AssetQuery): Promise<Asset[]> {
  const rows = await query
    .clearSelect()
    .select(['asset.id', 'asset.product_id', 'asset.title', 'asset.section_ids'])
    .select(['asset.extended_data', 'asset.theme_id', 'subtype.name as subtype'])
    .execute();
  return rows.map(({ theme_id, ...row }) =>
    newAsset({
      ...row,
      type: PAGE_TYPE,
      asset_theme: theme_id ? { id: theme_id, name: '' } : null,
    }),
  );
}
