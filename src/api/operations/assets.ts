import * as z from 'zod/mini';
import type { Asset, AssetStatus } from '../../model/index.ts';
import { id, noInput, type Operation, pageNumber, record, staffRead } from '../operation.ts';
import { pageOf } from '../paging.ts';

export type AssetSummary = Pick<Asset, 'id' | 'title' | 'type' | 'subtype' | 'status_id'>;

export const assetOperations = {
  listStatuses: {
    ...staffRead,
    path: '/v1/assets/statuses',
    input: noInput,
    output: z.object({ statuses: z.array(record<AssetStatus>()) }),
  },
  searchAssets: {
    ...staffRead,
    path: '/v1/assets/search',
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
    output: pageOf<AssetSummary>(),
  },
  /** The assets that exist among `ids`, of any type. A POST, since the list may outgrow a URL. */
  readAssets: {
    ...staffRead,
    method: 'POST',
    path: '/v1/assets/lookup',
    input: z.object({ ids: z.array(z.string()).check(z.maxLength(1000)) }),
    output: z.object({ assets: z.array(record<Asset>()) }),
  },
} as const satisfies Record<string, Operation>;
