import type { SelectQueryBuilder } from 'kysely';
import type { Pagination } from '../../api/index.ts';
import type { Paged } from '../../api/paging.ts';

const DEFAULT_PER_PAGE = 50;
export const MAX_PER_PAGE = 200;

interface PageChoice {
  page?: number | string;
  per_page?: number | string;
}

/** One page of a list that is at hand, and where it stands in the whole. */
export function slicePage<Row>(rows: Row[], asked: PageChoice['page'] = 1): Paged<Row> {
  const page = Number(asked);
  return {
    results: rows.slice((page - 1) * MAX_PER_PAGE, page * MAX_PER_PAGE),
    pagination: { page, per_page: MAX_PER_PAGE, total_records: rows.length },
  };
}

/** For a list that callers have always got whole, and still do unless they ask for a page. */
export async function readPagedIfAsked<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  page: PageChoice['page'],
): Promise<{ results: Row[]; pagination?: Pagination }> {
  if (page === undefined) return { results: await query.execute() };
  return readPaged(query, { page, per_page: MAX_PER_PAGE });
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
