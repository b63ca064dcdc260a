import { ApiError } from '../../api/index.ts';
import { EMPTY_SEARCH, SUBTREES_PER_PAGE } from '../../model/components/subtree-rules.ts';
import { newId } from '../../model/index.ts';
import type { Handlers } from '../http/handler.ts';
import { readEntry, splitTags } from './read-entry.ts';
import { noSuchSubtree, readSubtrees, requireSubtree } from './read-subtrees.ts';
import { findSubtrees } from './search-subtrees.ts';
import { insertSubtree, updateSubtree } from './write-subtrees.ts';

const MAX_PER_PAGE = 50;

export const libraryHandlers = {
  async searchSubtrees(input, { db }) {
    const search = {
      text: input.text?.trim() ?? '',
      tags: splitTags(input.tags),
      product_id: input.product_id?.trim(),
      root_component: input.root_component?.trim(),
    };
    if (search.text === '' && search.tags.length === 0) throw new ApiError(400, EMPTY_SEARCH);

    const page = Number(input.page ?? 1);
    const per_page = Math.min(Number(input.per_page ?? SUBTREES_PER_PAGE), MAX_PER_PAGE);
    const { ids, hasMore } = await findSubtrees(db, search);
    const shown = ids.slice((page - 1) * per_page, page * per_page);
    if (shown.length === 0) throw new ApiError(404, 'No subtree matches this search.');
    return {
      results: await readSubtrees(db, shown),
      pagination: { page, per_page, total_records: ids.length },
      has_more: hasMore,
    };
  },

  async readSubtree({ id }, { db }) {
    return { subtree: await requireSubtree(db, id) };
  },

  async createSubtree(form, { db, user }) {
    const id = newId();
    await insertSubtree(db, id, readEntry(form), user);
    return { subtree: await requireSubtree(db, id) };
  },

  async updateSubtree({ id, ...form }, { db, user }) {
    const { created_id } = await requireSubtree(db, id);
    if (created_id.toLowerCase() !== user.id.toLowerCase()) {
      throw new ApiError(403, 'Only its creator may edit a library entry.');
    }
    await updateSubtree(db, id, readEntry(form), user);
    return { subtree: await requireSubtree(db, id) };
  },

  async logSubtreeDownload({ id }, { db }) {
    const { numUpdatedRows } = await db
      .updateTable('subtrees')
      .set((row) => ({ downloads: row('downloads', '+', 1) }))
      .where('id', '=', id)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw noSuchSubtree(id);
    return {};
  },
} satisfies Partial<Handlers>;
