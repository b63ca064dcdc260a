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
  PAGE_TYPE,
  PUBLIC_LANDING_SUBTYPE,
  ROOT_SUBTYPE,
  resolveTemplate,
} from '../../../model/index.ts';
import { toAssets } from '../../content/assets/read-assets.ts';
import { findAncestorIds } from '../../content/sitemap/find-ancestor-ids.ts';
import type { Db } from '../../db/tables.ts';
import { type Audience, selectVisible } from '../audience.ts';

export interface LevelRequest {
  /** The route's asset, if it names one. */
  asset: Asset | undefined;
  /** The subtype that the route activates, if it is one of the table's. */
  routeSubtype: string | undefined;
  /** The landing page that the host names. */
  landingId: string | undefined;
  /** In place of the `settings.template` that the route's page has stored. */
  template: Json | undefined;
}

/** The page that fills each level of a route. */
export async function findLevels(
  db: Db,
  audience: Audience,
  request: LevelRequest,
): Promise<{ levels: ByLevel<Asset>; warning?: string }> {
  const { asset, routeSubtype } = request;
  const frames = await readFrames(db, audience, asset ? undefined : routeSubtype);
  const ordinary = (subtype: string | undefined) =>
    frames.find((page) => page.subtype.name === subtype && !page.is_a_cloneable_template);

  const root = ordinary(ROOT_SUBTYPE);
  const landing = (await findLanding(db, frames, request)) ?? ordinary(LANDING_SUBTYPE);
  if (withTemplate(asset, request.template)?.is_a_cloneable_template)
    return { levels: { root, landing, template: asset } };

  const fixedPage = routeSubtype === LANDING_SUBTYPE ? landing : ordinary(routeSubtype);
  const page = asset ? (isPage(asset) ? asset : undefined) : fixedPage;
  const { template, warning } = resolveTemplate(
    withTemplate(page, request.template),
    routeSubtype ?? FALLBACK_SUBTYPE,
    frames.filter(({ id }) => id !== page?.id),
  );
  return { levels: { root, landing, template, page }, warning };
}

function withTemplate(page: Asset | undefined, template: Json | undefined): Asset | undefined {
  if (!page || !isPage(page) || template === undefined) return page;
  const settings = { ...page.settings, template };
  return { ...page, ...extendedDataFields({ ...page.extended_data, settings }) };
}

/** The pages that can stand around others: root, landings and templates, oldest first. */
async function readFrames(db: Db, audience: Audience, fixedSubtype: string | undefined) {
  // Asked apart, since only by their ids can the planner tell that few pages have these subtypes.
  const subtypes = await db
    .selectFrom('asset_subtypes as subtype')
    .innerJoin('asset_types as type', 'type.id', 'subtype.type_id')
    .select(['subtype.id', 'subtype.name'])
    .where('type.name', '=', PAGE_TYPE)
    .execute();
  const names = [ROOT_SUBTYPE, LANDING_SUBTYPE, PUBLIC_LANDING_SUBTYPE, fixedSubtype];
  const pageIds = subtypes.map(({ id }) => id);
  const frameIds = subtypes.flatMap(({ id, name }) => (names.includes(name) ? id : []));

  return toAssets(
    selectVisible(db, audience)
      .where('asset.product_id', '=', audience.app.id)
      .where('asset.status_id', '!=', DELETED_STATUS)
      .where((row) =>
        row.or([
          row('asset.subtype_id', 'in', pageIds).and('asset.template_kind', '=', 'template'),
          row('asset.subtype_id', 'in', frameIds),
        ]),
      )
      .orderBy('asset.position'),
  );
}

async function findLanding(db: Db, frames: Asset[], { asset, landingId }: LevelRequest) {
  if (asset && isLanding(asset)) return asset;
  const landing = (id: string | undefined) =>
    frames.find((page) => page.id === id && isLanding(page));
  const named = landing(landingId);
  if (named || !asset) return named;
  return (await findAncestorIds(db, asset.id)).map(landing).find(Boolean);
}
