import { sql } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import { IN_PROGRESS_STATUS } from '../../../model/content/asset-rules.ts';
import { isPage, isSection, newAsset, PAGE_TYPE } from '../../../model/index.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import { lockByName } from '../../db/lock.ts';
import { MAX_PER_PAGE, readPaged, slicePage } from '../../db/read-paged.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField } from '../../http/refuse-problems.ts';
import { readAssetsInOrder, requireAsset } from '../assets/read-assets.ts';
import { checkTemplateKind, requireAppIds, requireKind } from '../assets/references.ts';
import { insertAsset } from '../assets/write-assets.ts';
import { findAncestorIds } from './find-ancestor-ids.ts';
import { readSitemap } from './read-sitemap.ts';

export const sitemapHandlers = {
  readSitemap,

  async readPageRelations({ id, page: asked }, { db }) {
    const page = await requireAsset(db, id);
    if (!isPage(page)) throw new ApiError(404, `"${page.title}" is not a page.`);
    const links = db
      .selectFrom('asset_links')
      .select('child_id')
      .where('parent_id', '=', id)
      .orderBy('position');
    const linkedAs = (kind: 'child' | 'related') =>
      readPaged(links.where('kind', '=', kind), { page: asked, per_page: MAX_PER_PAGE });
    const assetsOf = (rows: { child_id: string }[]) =>
      readAssetsInOrder(
        db,
        rows.map((row) => row.child_id),
      );

    const embedded = slicePage(page.section_ids, asked);
    const children = await linkedAs('child');
    const related = await linkedAs('related');
    return {
      page: {
        ...page,
        embedded: await readAssetsInOrder(db, embedded.results),
        children: await assetsOf(children.results),
        related: await assetsOf(related.results),
      },
      pagination: {
        embedded: embedded.pagination,
        children: children.pagination,
        related: related.pagination,
      },
    };
  },

  async createPage({ subtype_id, sur_ids, is_cloneable_template, request_key }, { db, user }) {
    const kind = await requireKind(db, subtype_id);
    const subtype = kind.subtype.name;
    if (kind.type.name !== PAGE_TYPE)
      throw invalidField('subtype_id', `${subtype} is no page type.`);
    if (is_cloneable_template) checkTemplateKind(kind);

    const ids: string[] = [];
    for (const product_id of await requireAppIds(db, sur_ids)) {
      const fixed = [product_id, kind.type.id, is_cloneable_template];
      const id = await idForRequest(db, user, request_key, fixed);
      ids.push(id);
      const [made] = await readAssetsInOrder(db, [id]);
      if (made) continue;

      const page = newAsset({
        id,
        product_id,
        type: PAGE_TYPE,
        subtype,
        title: `Untitled ${subtype}`,
        status_id: IN_PROGRESS_STATUS,
        extended_data: { settings: is_cloneable_template ? { template: true } : {} },
      });
      await insertAsset(db, page, user);
    }
    return { pages: await readAssetsInOrder(db, ids) };
  },

  /** Adds to the end of a page's content or related assets. A link that exists stays where it is. */
  async linkAsset({ id, kind, child_id }, { db }) {
    // Two links that are harmless alone can close a cycle together.
    await lockByName(db, 'links');
    const parent = await requireAsset(db, id);
    const child = await requireAsset(db, child_id);
    if (!isPage(parent)) throw new ApiError(422, `"${parent.title}" is not a page.`);
    if (isSection(child)) throw new ApiError(422, 'A section is added to a page, not linked.');
    if (id === child_id) throw new ApiError(422, 'A page cannot be linked to itself.');
    if (kind === 'child' && (await findAncestorIds(db, id)).includes(child_id)) {
      const message = `"${child.title}" holds "${parent.title}", so it cannot also be inside it.`;
      throw new ApiError(409, message);
    }

    const position = sql<number>`(
      select coalesce(max(position) + 1, 0) from asset_links where parent_id = ${id}
    )`;
    await db
      .insertInto('asset_links')
      .values({ parent_id: id, child_id, kind, position })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return {};
  },

  async unlinkAsset({ id, kind, child_id }, { db }) {
    await requireAsset(db, id);
    await db
      .deleteFrom('asset_links')
      .where((row) => row.and({ parent_id: id, kind, child_id }))
      .execute();
    return {};
  },
} satisfies Partial<Handlers>;
