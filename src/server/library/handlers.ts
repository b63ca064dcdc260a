import { ApiError } from '../../api/index.ts';
import type { Subtree } from '../../api/operations/library.ts';
import { EMPTY_SEARCH, SUBTREES_PER_PAGE } from '../../model/components/subtree-rules.ts';
import { newId } from '../../model/index.ts';
import { type Caller, requirePermission } from '../admin/users/permissions.ts';
import { anyOf } from '../db/matching.ts';
import type { Db } from '../db/tables.ts';
import type { Handlers } from '../http/handler.ts';
import { readEntry, splitTags } from './read-entry.ts';
import { findSubtrees } from './search-subtrees.ts';
import { insertSubtree, updateSubtree } from './write-subtrees.ts';

const noSuchSubtree = (id: string) => new ApiError(404, `There is no subtree with the id "${id}".`);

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
    const entry = readEntry(form);
    await requireEditorOf({ db, user }, entry.product_id);
    await insertSubtree(db, id, entry, user);
    return { subtree: await requireSubtree(db, id) };
  },

  async updateSubtree({ id, ...form }, { db, user }) {
    const { created_id, product_id } = await requireSubtree(db, id);
    if (created_id.toLowerCase() !== user.id.toLowerCase()) {
      throw new ApiError(403, 'Only its creator may edit a library entry.');
    }
    const entry = readEntry(form);
    await requireEditorOf({ db, user }, product_id);
    await requireEditorOf({ db, user }, entry.product_id);
    await updateSubtree(db, id, entry, user);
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

/** An entry of no app is part of none, and only its creator changes it, so any editor may make one. */
async function requireEditorOf(caller: Caller, app: string | null | undefined) {
  if (app) await requirePermission(caller, 'content.edit', app);
}

/** The entries with these ids, in the same order. */
async function readSubtrees(db: Db, ids: readonly string[]): Promise<Subtree[]> {
  const rows = await db
    .selectFrom('subtrees')
    .select(['id', 'title', 'description', 'tags', 'product_id', 'root_component', 'tree'])
    .select(['created_by', 'created_id', 'create_date', 'updated_id', 'updated_date', 'downloads'])
    .where('id', '=', anyOf(ids))
    .execute();
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => ({
      ...row,
      product_id: row.product_id ?? '',
      create_date: row.create_date.toISOString(),
      updated_date: row.updated_date.toISOString(),
    }));
}

async function requireSubtree(db: Db, id: string): Promise<Subtree> {
  const [subtree] = await readSubtrees(db, [id]);
  if (!subtree) throw noSuchSubtree(id);
  return subtree;
}
