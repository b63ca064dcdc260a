import * as z from 'zod/mini';
import type { Asset } from '../../model/index.ts';
import {
  contentWrite,
  creation,
  id,
  noReply,
  type Operation,
  type Pagination,
  record,
  staffRead,
} from '../operation.ts';
import { onePage } from '../paging.ts';

/** Where the sitemap lists an asset. Only a search gives `linked`: the content of other pages. */
export type SitemapGroup =
  'root' | 'templates' | 'public_landing' | 'landings' | 'unlinked' | 'linked' | 'deleted';

/** Each group that has anything: one page of its assets, oldest first, and how many there are in all. */
export type Sitemap = Partial<
  Record<SitemapGroup, { results: Asset[]; total_records: number; pagination?: Pagination }>
>;

export type Relation = 'embedded' | 'children' | 'related';

/** A page with its sections, its content and what is related to it, each in order. */
export type PageWithRelations = Asset & Record<Relation, Asset[]>;

const link = z.object({ id, kind: z.enum(['child', 'related']), child_id: id });
const slugReply = z.object({
  asset_slug: record<{ id: string; asset_id: string; slug: string }>(),
});

export const sitemapOperations = {
  /** With `group`, that group alone. */
  readSitemap: {
    ...staffRead,
    path: '/v1/sitemap',
    input: z.object({
      app: z.optional(id),
      text: z.optional(z.string()),
      group: z.optional(z.string()),
      ...onePage,
    }),
    output: z.object({ sitemap: record<Sitemap>() }),
  },
  /** `page` chooses the same page of each of the three lists. */
  readPageRelations: {
    ...staffRead,
    path: '/v1/pages/{id}',
    input: z.object({ id, ...onePage }),
    output: z.object({
      page: record<PageWithRelations>(),
      pagination: z.optional(record<Record<Relation, Pagination>>()),
    }),
  },
  /** Makes one untitled page for each app. */
  createPage: {
    ...creation,
    path: '/v1/pages',
    input: z.strictObject({
      request_key: z.optional(id),
      subtype_id: z.int(),
      sur_ids: z.array(id).check(z.minLength(1)),
      is_cloneable_template: z.boolean(),
    }),
    output: z.object({ pages: z.array(record<Asset>()).check(z.minLength(1)) }),
  },
  linkAsset: { ...contentWrite, path: '/v1/assets/{id}/links', input: link, output: noReply },
  unlinkAsset: {
    ...contentWrite,
    method: 'DELETE',
    path: '/v1/assets/{id}/links/{kind}/{child_id}',
    input: link,
    output: noReply,
  },
  createSlug: {
    ...contentWrite,
    path: '/v1/asset_slugs/create',
    input: z.object({ asset_id: id, slug: z.string() }),
    output: slugReply,
  },
  updateSlug: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/asset_slugs/{id}',
    input: z.object({ id, slug: z.string() }),
    output: slugReply,
  },
  deleteSlug: {
    ...contentWrite,
    method: 'DELETE',
    path: '/v1/asset_slugs/{id}',
    input: z.object({ id }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
