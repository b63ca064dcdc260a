import * as z from 'zod/mini';
import type { Asset } from '../../model/index.ts';
import {
  assetReply,
  contentWrite,
  id,
  type Operation,
  type Pagination,
  pageNumber,
  record,
  staffRead,
} from '../operation.ts';
import { maybePaged, onePage } from '../paging.ts';

/** Version n is the state after change n. Version 0 is the empty shell at creation. */
export interface AssetVersion {
  version: number;
  affected_fields: string[];
  user: { id: string; full_name: string };
  create_date_utc: string;
}

export type SectionHistory = Pick<Asset, 'id' | 'title'> & { latest: AssetVersion };

const version = z.custom<number | string>(
  (value) => /^\d{1,9}$/.test(String(value)),
  'expected a version number',
);

export const versionOperations = {
  listVersions: {
    ...staffRead,
    path: '/v1/assets/{id}/versions',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({
      data: record<{
        /** Newest first. */
        results: AssetVersion[];
        pagination?: Pagination;
      }>(),
    }),
  },
  readVersion: {
    ...staffRead,
    path: '/v1/assets/{id}/version/{version}',
    input: z.object({ id, version }),
    /** `asset` is as that version left it. */
    output: z.object({ data: record<{ asset: Asset; version: AssetVersion }>() }),
  },
  revertToVersion: {
    ...contentWrite,
    path: '/v1/assets/{id}/version/{version}/save',
    headers: { previewed: 'If-Match' },
    input: z.object({
      id,
      version,
      /** Despite the name, exactly these fields are reverted. None means all. */
      excluded_sections: z.array(z.string()),
      /** The asset's version when the revert was previewed, in quotes. Any other is refused. */
      previewed: z.optional(z.string()),
    }),
    output: z.partial(assetReply),
  },
  listSectionHistories: {
    ...staffRead,
    path: '/v1/assets/{id}/section_histories',
    input: z.object({ id, ...onePage }),
    /** The page's sections, the most recently changed first. */
    output: z.object({ results: z.array(record<SectionHistory>()), ...maybePaged }),
  },
} as const satisfies Record<string, Operation>;
