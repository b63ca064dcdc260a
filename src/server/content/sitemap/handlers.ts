import { ApiError } from '../../../api/index.ts';
import { isPage, LINK_FIELDS, mergeIds, PAGE_TYPE } from '../../../model/index.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import { slicePage } from '../../db/read-paged.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField } from '../../http/refuse-problems.ts';
import { readAssetsInOrder, requireAsset } from '../assets/read-assets.ts';
import { newHiddenAsset, requireAppIds, requireKind } from '../assets/references.ts';
import { changeAsset } from '../change-asset.ts';
import { commit } from '../commit/commit.ts';
import { placeholderTitle } from '../versions/creation.ts';
import { readSitemap } from './read-sitemap.ts';

export const sitemapHandlers = {
  readSitemap,

  async readPageRelations({ id, page: asked }, { db }) {
    const page = await requireAsset(db, id);
    if (!isPage(page)) throw new ApiError(404, `"${page.title}" is not a page.`);
    const readPageOf = async (ids: string[] = []) => {
      const { results, pagination } = slicePage(ids, asked);
      return { assets: await readAssetsInOrder(db, results), pagination };
    };

    const embedded = await readPageOf(page.section_ids);
    const children = await readPageOf(page.child_ids);
    const related = await readPageOf(page.related_ids);
    return {
      page: {
        ...page,
        embedded: embedded.assets,
        children: children.assets,
        related: related.assets,
      },
      pagination: {
        embedded: embedded.pagination,
        children: children.pagination,
        related: related.pagination,
      },
    };
  },

  async createPage(
    { subtype_id, sur_ids, is_cloneable_template, request_key },
    { db, target, user },
  ) {
    const kind = await requireKind(db, subtype_id);
    const subtype = kind.subtype.name;
    if (kind.type.name !== PAGE_TYPE)
      throw invalidField('subtype_id', `${subtype} is no page type.`);

    const ids: string[] = [];
    for (const product_id of await requireAppIds(db, sur_ids)) {
      const fixed = [product_id, kind.type.id, is_cloneable_template];
      const id = await idForRequest(db, user, request_key, fixed);
      ids.push(id);
      const [made] = await readAssetsInOrder(db, [id]);
      if (made) continue;

      const page = newHiddenAsset(kind, {
        id,
        product_id,
        title: placeholderTitle(subtype),
        extended_data: { settings: is_cloneable_template ? { template: true } : {} },
      });
      await commit(target, [{ assets: [page], edits: [] }], user);
    }
    return { pages: await readAssetsInOrder(db, ids) };
  },

  /** Adds to the end of a page's content or related assets. A link that exists stays where it is. */
  async linkAsset({ id, kind, child_id }, context) {
    const field = LINK_FIELDS[kind];
    await changeAsset(context, id, (page) => ({
      [field]: mergeIds([], [child_id], page[field] ?? []),
    }));
    return {};
  },

  async unlinkAsset({ id, kind, child_id }, context) {
    const field = LINK_FIELDS[kind];
    await changeAsset(context, id, (page) => ({
      [field]: mergeIds([child_id], [], page[field] ?? []),
    }));
    return {};
  },
} satisfies Partial<Handlers>;
