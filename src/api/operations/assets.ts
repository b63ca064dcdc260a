import * as z from 'zod/mini';
import type { Asset, AssetStatus } from '../../model/index.ts';
import { id, noInput, type Operation, type Pagination, pageNumber, record } from '../operation.ts';

export type AssetSummary = Pick<Asset, 'id' | 'title' | 'type' | 'subtype' | 'status_id'>;

export const assetOperations = {
  listStatuses: {
    method: 'GET',
    path: '/v1/assets/statuses',
    access: 'staff',
    kind: 'read',
    input: noInput,
    output: z.object({ statuses: z.array(record<AssetStatus>()) }),
  },
  searchAssets: {
    method: 'GET',
    path: '/v1/assets/search',
    access: 'staff',
    kind: 'read',
    input: z.object({
      /** Words that must all be in the title or description, or else a whole id. */
      text: z.optional(z.string()),
      /** A type's name. Sections are found only by asking for them. */
      type: z.optional(id),
      /** Finds that asset alone, whatever its app, type or status. */
      id: z.optional(id),
      app: z.optional(id),
      page: z.optional(pageNumber),
    }),
    output: z.object({
      results: z.array(record<AssetSummary>()),
      pagination: record<Pagination>(),
    }),
  },
} as const satisfies Record<string, Operation>;
