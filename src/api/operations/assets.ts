import * as z from 'zod/mini';
import { asset, assetFields, assetStatus } from '../model-schemas.ts';
import { noInput, type Operation, staffRead } from '../operation.ts';
import { pageNumber, pageOf } from '../paging.ts';
import { described, id, named } from '../schema.ts';
import { abridged, known } from './abridged.ts';

export const assetSummary = named(
  'AssetSummary',
  z.pick(z.object(assetFields), {
    id: true,
    title: true,
    type: true,
    subtype: true,
    status_id: true,
  }),
);

export type AssetSummary = z.infer<typeof assetSummary>;

export const assetOperations = {
  /** Lists the statuses that an asset may have. */
  listStatuses: {
    ...staffRead,
    path: '/v1/assets/statuses',
    input: noInput,
    output: z.object({ statuses: z.array(assetStatus) }),
  },
  /** Searches for assets by their words or their id. */
  searchAssets: {
    ...staffRead,
    path: '/v1/assets/search',
    input: z.object({
      text: described(
        z.optional(z.string()),
        'Words that must all be in the title or description, or else a whole id.',
      ),
      type: described(
        z.optional(id),
        "A type's name. Sections and uploads are found only by asking for them.",
      ),
      id: described(z.optional(id), 'Finds that asset alone, whatever its app, type or status.'),
      app: z.optional(id),
      page: z.optional(pageNumber),
    }),
    output: pageOf(assetSummary),
  },
  /**
   * Reads those of the assets in `ids` that exist. It is a POST because the list may be too long
   * for a URL.
   */
  readAssets: {
    ...staffRead,
    method: 'POST',
    path: '/v1/assets/lookup',
    input: z.object({ ids: z.array(z.string()).check(z.maxLength(1000)), known }),
    output: z.object({
      assets: z.array(asset),
      abridged,
      saves_fields: described(
        z.optional(z.boolean()),
        'Whether saveEdits also takes edits of themes and of every field of an asset.',
      ),
    }),
  },
} as const satisfies Record<string, Operation>;
