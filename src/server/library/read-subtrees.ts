import { ApiError } from '../../api/index.ts';
import type { Subtree } from '../../api/operations/library.ts';
import { anyOf } from '../db/any-of.ts';
import type { Db } from '../db/tables.ts';

export const noSuchSubtree = (id: string) =>
  new ApiError(404, `There is no subtree with the id "${id}".`);

/** The entries with these ids, in the same order. */
export async function readSubtrees(db: Db, ids: readonly string[]): Promise<Subtree[]> {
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

export async function requireSubtree(db: Db, id: string): Promise<Subtree> {
  const [subtree] = await readSubtrees(db, [id]);
  if (!subtree) throw noSuchSubtree(id);
  return subtree;
}
