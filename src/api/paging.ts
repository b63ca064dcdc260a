import * as z from 'zod/mini';
import { type Pagination, pageNumber, record } from './operation.ts';

export interface Paged<Row> {
  results: Row[];
  pagination: Pagination;
}

/** The input field that chooses a page of a list. */
export const onePage = { page: z.optional(pageNumber) };

/** The reply field of a list that a backend may also answer whole. */
export const maybePaged = { pagination: z.optional(record<Pagination>()) };

/** The reply of a list. */
export function pageOf<Row>() {
  return z.object({ results: z.array(record<Row>()), pagination: record<Pagination>() });
}
