import { type SelectQueryBuilder, sql } from 'kysely';
import type { Input } from '../../../api/index.ts';
import { wordPatterns } from '../../db/matching.ts';
import { readPaged } from '../../db/read-paged.ts';

/** A page of the rows whose name has the words asked for, in order of name whatever its case. */
export function listByName<Schema, Table extends keyof Schema, Row>(
  rows: SelectQueryBuilder<Schema, Table, Row>,
  { text = '', is_descending, page, per_page }: Input<'listFamilies'>,
) {
  const direction = String(is_descending) === 'true' ? 'desc' : 'asc';
  const ordered = rows
    .where(sql<boolean>`name ilike all(${wordPatterns(text)}::text[])`)
    .orderBy(sql`lower(name)`, direction)
    .orderBy(sql`id`, direction);
  return readPaged(ordered, { page, per_page });
}
