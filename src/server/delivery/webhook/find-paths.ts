// Turns what was touched into the paths that may answer differently. It names too many rather than too few.
import { type SqlBool, sql } from 'kysely';
import {
  ACTIVE_STATUS,
  type Asset,
  FALLBACK_SUBTYPE,
  isLanding,
  LANDING_SUBTYPE,
  PAGE_TYPE,
  ROOT_SUBTYPE,
} from '../../../model/index.ts';
import type { ContentMessage } from '../../../model/pages/content-message.ts';
import { pathOfSlug } from '../../../model/pages/route-paths.ts';
import { IS_SECTION, selectAssets, toAssets } from '../../content/assets/read-assets.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { isListable } from '../../media/items.ts';
import { isPublished } from '../audience.ts';
import { findDependents, findDescendants } from './find-dependents.ts';
import { pathsOf } from './paths-of.ts';
import type { Touched } from './touched.ts';

/** The most pages whose paths one message names. */
const MAX_PAGES = 1000;

type ChangedPaths = Omit<ContentMessage, 'id'>;

export async function findPaths(db: Db, touched: Touched): Promise<ChangedPaths> {
  const { drawn, alone } = await findDependents(db, touched);
  // One that was hidden by this very change is named too.
  const isNamed = sql<SqlBool>`(
    asset.status_id = ${ACTIVE_STATUS} or asset.id = ${anyOf(touched.toggled ?? [])}
  )`;
  const read = (ids: string[]) =>
    toAssets(selectPages(db).where('asset.id', '=', anyOf(ids)).where(isNamed));

  const changed = await read(drawn);
  const wholeApps = new Set(touched.wholeApps);
  const framed: string[][] = [];
  for (const asset of changed) {
    if (asset.is_a_cloneable_template) framed.push(await findTemplated(db, asset));
    else if (await standsAroundAll(db, asset)) wholeApps.add(asset.product_id);
    else if (isLanding(asset)) framed.push(await findDescendants(db, [asset.id]));
  }
  const pages = [...changed, ...(await read([...alone, ...framed.flat()]))];
  for (const app of wholeApps)
    pages.push(...(await toAssets(selectPages(db).where(isPublished(app)))));

  const distinct = [...new Map(pages.map((page) => [page.id, page])).values()];
  const named = distinct.slice(0, MAX_PAGES);
  const slugIds = named.flatMap(({ slugs }) => slugs.map(({ id }) => id));
  const redirects = await findRedirects(db, [...slugIds, ...(touched.slugs ?? [])]);
  return {
    apps: await findApps(db, distinct, touched),
    paths: [...new Set([...named.flatMap(pathsOf), ...(touched.paths ?? []), ...redirects])].sort(),
    all_paths: wholeApps.size > 0 || distinct.length > MAX_PAGES,
  };
}

/** Assets that have paths, or stand around those that do. One more than the limit tells that it is passed. */
const selectPages = (db: Db) =>
  selectAssets(db)
    .where((row) => row.not(IS_SECTION))
    .where(isListable)
    .limit(MAX_PAGES + 1);

/** What names the template, and what its subtype would give it. Which template is first is not asked. */
async function findTemplated(db: Db, { id, product_id, subtype }: Asset): Promise<string[]> {
  const rows = await selectPages(db)
    .clearSelect()
    .select('asset.id')
    .where(isPublished(product_id))
    .where(sql<SqlBool>`(
      asset.template_id = ${id}
      or (type.name = ${PAGE_TYPE} and subtype.name = ${subtype.name} and asset.template_kind = 'auto')
      or (type.name <> ${PAGE_TYPE} and ${subtype.name} in (subtype.name, ${FALLBACK_SUBTYPE}))
    )`)
    .execute();
  return rows.map((row) => row.id);
}

/** The root page does, and so does the oldest landing page that pupils get. */
async function standsAroundAll(db: Db, { id, product_id, subtype }: Asset): Promise<boolean> {
  if (subtype.name !== LANDING_SUBTYPE) return subtype.name === ROOT_SUBTYPE;
  const older = await db
    .selectFrom('assets as asset')
    .select('asset.id')
    .where('asset.product_id', '=', product_id)
    .where('asset.subtype_id', '=', subtype.id)
    .where('asset.template_kind', '!=', 'template')
    .where('asset.position', '<', db.selectFrom('assets').select('position').where('id', '=', id))
    .where(isPublished(product_id))
    .limit(1)
    .executeTakeFirst();
  return !older;
}

async function findRedirects(db: Db, slugIds: string[]): Promise<string[]> {
  const former = db.selectFrom('former_slugs').select('slug').where('slug_id', '=', anyOf(slugIds));
  return (await former.execute()).map(({ slug }) => pathOfSlug(slug));
}

/** A page shows in its own app, and in each whose media group it is in. */
async function findApps(db: Db, pages: Asset[], touched: Touched): Promise<string[]> {
  const { groups = [], apps = [], wholeApps = [] } = touched;
  const sharing = await db
    .selectFrom('media_groups')
    .select('product_id')
    .where('id', '=', anyOf([...groups, ...pages.flatMap((page) => page.media_group_ids)]))
    .execute();
  const showing = [...pages, ...sharing].map(({ product_id }) => product_id);
  return [...new Set([...showing, ...apps, ...wholeApps])].sort();
}

/** For when the paths cannot be worked out. */
export async function everyPath(db: Db): Promise<ChangedPaths> {
  const apps = await db.selectFrom('apps').select('id').orderBy('id').execute();
  return { apps: apps.map(({ id }) => id), paths: [], all_paths: true };
}
