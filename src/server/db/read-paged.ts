import type { SelectQueryBuilder } from 'kysely';
import type { Paged } from '../../api/paging.ts';

const DEFAULT_PER_PAGE = 50;
const MAX_PER_PAGE = 200;

interface PageChoice {
  page?: number | string;
  per_page?: number | string;
}

/** One page of an ordered query, and where it stands in the whole. */
export async function readPaged<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  choice: PageChoice,
): Promise<Paged<Row>> {
  const page = Number(choice.page ?? 1);
  const per_page = Math.min(Number(choice.per_page ?? DEFAULT_PER_PAGE), MAX_PER_PAGE);
  const results = await query
    .limit(per_page)
    .offset((page - 1) * per_page)
    .execute();
  const { count } = await query
    .clearSelect()
    .clearOrderBy()
    .select((row) => row.fn.countAll().as('count'))
    .$castTo<{ count: string }>()
    .executeTakeFirstOrThrow();
  return { results, pagination: { page, per_page, total_records: Number(count) } };
}
