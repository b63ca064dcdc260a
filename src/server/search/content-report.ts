// Runs the page check's rules over a whole app, a batch of pages at a time.
import { sql } from 'kysely';
import type { ReportedFinding } from '../../api/operations/search.ts';
import { checkContent } from '../../model/checks/check-content.ts';
import { itemsAmong } from '../../model/checks/check-media.ts';
import { expiryOf, linkFaults } from '../../model/checks/check-page.ts';
import type { Finding, FindingKind } from '../../model/checks/finding.ts';
import { standsAlone } from '../../model/content/availability.ts';
import {
  type Asset,
  type Assets,
  type ComposedSection,
  collectMedia,
  DELETED_STATUS,
  FALLBACK_SUBTYPE,
  indexAssets,
  isLanding,
  isPage,
  type Json,
  mediaIdsOn,
  resolveTemplate,
  routeOf,
  unresolvedPaths,
} from '../../model/index.ts';
import { fixedRouteOf } from '../../model/pages/route-paths.ts';
import { passagesOf, passagesOfFields, passagesOfNode } from '../../model/search/passages.ts';
import { referenceOf } from '../../model/search/references.ts';
import type { Schemas } from '../../model/search/setting-purposes.ts';
import {
  IS_SECTION,
  readAssetsInOrder,
  selectAssets,
  toAssets,
} from '../content/assets/read-assets.ts';
import { readAppGroupIds } from '../content/assets/references.ts';
import { inBatches } from '../db/in-batches.ts';
import { anyOf } from '../db/matching.ts';
import { MAX_PER_PAGE } from '../db/read-paged.ts';
import type { Db } from '../db/tables.ts';
import { type Audience, findAudience, isPublished } from '../delivery/audience.ts';
import { readMedia } from '../delivery/read-media.ts';
import type { Handler } from '../http/handler.ts';
import { isListable } from '../media/items.ts';
import { readSchemas, upgraderOf } from './catalogue.ts';
import { findLinkers, readLinkTargets } from './links.ts';
import { toPageLink } from './read-passages.ts';
import { plainScopesOf, readPageScopes } from './report-scopes.ts';

interface App {
  db: Db;
  audience: Audience;
  schemas: Schemas;
  appGroups: string[];
  hostScopes: string[];
  /** Those that pupils get come first. */
  templates: Asset[];
  now: Date;
}

export const readContentReport: Handler<'readContentReport'> = async (input, { db, user }) => {
  const audience = await findAudience(db, input.app, user);
  const app = await readApp(db, audience, input.host_scopes?.split(',') ?? []);
  const rows = await selectInUse(db, audience)
    .clearSelect()
    .select('asset.id')
    .where(isListable)
    .$if(input.only !== undefined, (query) =>
      query.where('asset.id', '=', anyOf(input.only?.split(',') ?? [])),
    )
    .orderBy('asset.position')
    .execute();

  const page = Number(input.page ?? 1);
  const per_page = input.page === undefined ? Math.max(rows.length, 1) : MAX_PER_PAGE;
  const ids = rows.slice((page - 1) * per_page, page * per_page).map(({ id }) => id);
  const batches: ReportedFinding[][] = [];
  for (const batch of inBatches(ids, MAX_PER_PAGE))
    batches.push(await checkPages(app, await readAssetsInOrder(db, batch)));
  return {
    results: batches.flat(),
    has_catalogue: app.schemas.catalogue !== undefined,
    pagination: { page, per_page, total_records: rows.length },
  };
};

const selectInUse = (db: Db, { app }: Audience) =>
  selectAssets(db)
    .where('asset.product_id', '=', app.id)
    .where('asset.status_id', '!=', DELETED_STATUS)
    .where((row) => row.not(IS_SECTION));

async function readApp(db: Db, audience: Audience, hostScopes: string[]): Promise<App> {
  const { id } = audience.app;
  const templates = selectInUse(db, audience)
    .where('asset.template_kind', '=', 'template')
    .orderBy(isPublished(id), 'desc')
    .orderBy('asset.position');
  return {
    db,
    audience,
    hostScopes,
    schemas: await readSchemas(db, id),
    appGroups: await readAppGroupIds(db, id),
    templates: await toAssets(templates),
    now: new Date(),
  };
}

async function checkPages(app: App, pages: Asset[]): Promise<ReportedFinding[]> {
  const { db, audience, schemas, appGroups, now } = app;
  const sectionIds = [...pages, ...app.templates].flatMap((page) => page.section_ids);
  const stored = await readAssetsInOrder(db, [...new Set(sectionIds)]);
  const { upgrade } = upgraderOf(schemas);
  const sections = indexAssets(
    stored.map((each) => ({ ...each, tree: each.tree && upgrade(each.tree) })),
  );
  const references = [...pages, ...sections.values()]
    .flatMap(passagesOf)
    .flatMap((passage) => referenceOf(schemas, passage) ?? []);
  const links = { ...app, follow: await readLinkTargets(db, audience.app.id, references) };
  const unlinked = await findUnlinked(app, pages);

  const checked = [];
  for (const page of pages) {
    const own = page.section_ids.flatMap((id) => sections.get(id) ?? []);
    const known = await readPageScopes(db, audience, page, own, app.hostScopes);
    checked.push({ page, own, known, mediaIds: mediaIdsOn({ sections: own, ...known }) });
  }
  const mediaIds = [...new Set(checked.flatMap((each) => each.mediaIds))];
  const items = indexAssets(await readMedia(db, audience, mediaIds));
  const media = collectMedia(mediaIds, items);

  return checked.flatMap(({ page, own, known }) => {
    const about = (asset: Asset, kind: FindingKind, message: string | undefined): Finding[] => {
      const ref = asset.tree ? { section: asset.id, node: asset.tree.id } : undefined;
      return message ? [{ kind, message, where: ref ? asset.title : 'The page itself', ref }] : [];
    };
    const findings = [
      ...checkContent(
        { sections: drawnOf(page, sections), tokens: [], media },
        {
          ...known,
          catalogue: schemas.catalogue,
          itemOf: itemsAmong(items, appGroups),
          linkFaults: (node) => linkFaults(passagesOfNode(node), links),
        },
      ),
      ...checkTemplateBindings(app, page, sections),
      ...linkFaults(passagesOfFields(page), links).flatMap((fault) => about(page, 'link', fault)),
      ...[page, ...own].flatMap((asset) =>
        about(asset, 'expiring', expiryOf(asset, now, { appGroups, listedBy: page })),
      ),
      ...(unlinked.has(page.id) ? about(page, 'unlinked', 'No page links to it or lists it.') : []),
    ];
    const link = toPageLink(page);
    return findings.map(({ ref, ...finding }) => ({
      ...finding,
      asset: ref?.section ?? page.id,
      node: ref?.node ?? null,
      page: link,
    }));
  });
}

const drawnOf = (page: Asset, sections: Assets): ComposedSection[] =>
  page.section_ids.flatMap((id) => {
    const { title = '', tree } = sections.get(id) ?? {};
    return tree ? { id, title, tree, level: 'page', owner: page.id } : [];
  });

/** A template's own faults are told once, on the template. What it asks of a page is told on that page. */
function checkTemplateBindings(app: App, page: Asset, sections: Assets): Finding[] {
  const subtype = routeOf(page.subtype.name) ? page.subtype.name : FALLBACK_SUBTYPE;
  const { template } = resolveTemplate(isPage(page) ? page : undefined, subtype, app.templates);
  if (!template || !standsAlone(page)) return [];
  const drawn = drawnOf(template, sections);
  const scopes = plainScopesOf(app.audience, page);
  const canTell = (path: string) => path.startsWith('asset.');
  if (
    !unresolvedPaths(
      drawn.map(({ tree }) => tree as Json),
      scopes,
    ).some(canTell)
  )
    return [];
  return checkContent(
    { sections: drawn, tokens: [] },
    { catalogue: app.schemas.catalogue, scopes, canTell },
  )
    .filter(({ kind }) => kind === 'binding')
    .map((finding) => ({ ...finding, where: `${template.title} › ${finding.where}` }));
}

/** A landing page and the page of a fixed route are found without a link. */
async function findUnlinked({ db, audience, schemas }: App, pages: Asset[]): Promise<Set<string>> {
  const needsLink = (page: Asset) =>
    isPage(page) && standsAlone(page) && !isLanding(page) && !fixedRouteOf(page.subtype.name);
  const { rows } = await sql<{ id: string }>`
    select wanted as id from unnest(${pages.filter(needsLink).map(({ id }) => id)}::text[]) as wanted
    where not exists (
      select from asset_links join assets as parent on parent.id = parent_id
      where child_id = wanted and parent.status_id <> ${DELETED_STATUS} offset 0
    )
  `.execute(db);
  const ids = rows.map(({ id }) => id);
  const linkers = await findLinkers(db, audience.app.id, ids, schemas);
  return new Set(ids.filter((id) => linkers.get(id)?.size === 0));
}
