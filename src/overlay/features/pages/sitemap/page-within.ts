import type { Pagination } from '../../../../api/index.ts';

/** The page, or the last one if the list has shrunk since it was chosen. */
export function pageWithin(page: number, pagination: Pagination | undefined): number {
  const count = pagination ? Math.ceil(pagination.total_records / pagination.per_page) : 1;
  return Math.max(Math.min(page, count), 1);
}
