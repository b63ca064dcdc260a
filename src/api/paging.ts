import * as z from 'zod/mini';
import { named, wholeNumber } from './schema.ts';

export const pageNumber = wholeNumber(1, 6, 'expected a whole number from 1');

export const pagination = named(
  'Pagination',
  z.object({ page: z.number(), per_page: z.number(), total_records: z.number() }),
);

/** Where one page of a list stands in the whole. */
export type Pagination = z.infer<typeof pagination>;

export interface Paged<Row> {
  results: Row[];
  pagination: Pagination;
}

/** The input field that chooses a page of a list. */
export const onePage = { page: z.optional(pageNumber) };

/** The reply field of a list that a backend may also answer whole. */
export const maybePaged = { pagination: z.optional(pagination) };

/** The reply of a list. */
export function pageOf<Row extends z.ZodMiniType>(row: Row) {
  return z.object({ results: z.array(row), pagination });
}
