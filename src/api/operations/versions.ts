import * as z from 'zod/mini';
import { asset } from '../model-schemas.ts';
import { assetReply, contentWrite, type Operation, staffRead } from '../operation.ts';
import { maybePaged, onePage, pageNumber } from '../paging.ts';
import { described, id, named, wholeNumber } from '../schema.ts';

const assetVersion = named(
  'AssetVersion',
  z.object({
    version: z.number(),
    affected_fields: z.array(z.string()),
    user: z.object({ id: z.string(), full_name: z.string() }),
    create_date_utc: z.string(),
  }),
);

/** Version n is the state after change n. Version 0 is the empty shell at creation. */
export type AssetVersion = z.infer<typeof assetVersion>;

const sectionHistory = named(
  'SectionHistory',
  z.object({ id: z.string(), title: z.string(), latest: assetVersion }),
);

const version = wholeNumber(0, 9, 'expected a version number');

export const versionOperations = {
  /** Lists an asset's versions. */
  listVersions: {
    ...staffRead,
    path: '/v1/assets/{id}/versions',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({
      data: z.object({ results: described(z.array(assetVersion), 'Newest first.'), ...maybePaged }),
    }),
  },
  /** Reads an asset as one version left it. */
  readVersion: {
    ...staffRead,
    path: '/v1/assets/{id}/version/{version}',
    input: z.object({ id, version }),
    output: z.object({
      data: z.object({
        asset: described(asset, 'As that version left it.'),
        version: assetVersion,
      }),
    }),
  },
  /**
   * Reverts an asset to a version, which adds a new one. Slugs and links are among the fields, and
   * each field that changes needs its own permission. A stale `If-Match` answers 412.
   */
  revertToVersion: {
    ...contentWrite,
    path: '/v1/assets/{id}/version/{version}/save',
    headers: { previewed: 'If-Match' },
    input: z.object({
      id,
      version,
      excluded_sections: described(
        z.array(z.string()),
        'Despite the name, exactly these fields are reverted. An empty list means all.',
      ),
      previewed: described(
        z.optional(z.string()),
        "The asset's version when the revert was previewed, in quotes. Any other is refused.",
      ),
    }),
    output: z.partial(assetReply),
  },
  /** Lists a page's sections with their latest versions, the most recently changed first. */
  listSectionHistories: {
    ...staffRead,
    path: '/v1/assets/{id}/section_histories',
    input: z.object({ id, ...onePage }),
    output: z.object({ results: z.array(sectionHistory), ...maybePaged }),
  },
} as const satisfies Record<string, Operation>;
