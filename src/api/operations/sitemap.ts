import * as z from 'zod/mini';
import type { Asset } from '../../model/index.ts';
import { contentWrite, creation, id, type Operation, record, staffRead } from '../operation.ts';

/** Where the sitemap lists an asset. Only a search gives `linked`: the content of other pages. */
export type SitemapGroup =
  'root' | 'templates' | 'public_landing' | 'landings' | 'unlinked' | 'linked' | 'deleted';

/** Each group that has anything: its oldest assets, and how many there are in all. */
export type Sitemap = Partial<Record<SitemapGroup, { results: Asset[]; total_records: number }>>;

/** A page with its sections, its content and what is related to it, each in order. */
export type PageWithRelations = Asset & Record<'embedded' | 'children' | 'related', Asset[]>;

const link = z.object({ id, kind: z.enum(['child', 'related']), child_id: id });
const slugReply = z.object({
  asset_slug: record<{ id: string; asset_id: string; slug: string }>(),
});
const noReply = z.object({});

export const sitemapOperations = {
  readSitemap: {
    ...staffRead,
    path: '/v1/sitemap',
    input: z.object({ app: z.optional(id), text: z.optional(z.string()) }),
    output: z.object({ sitemap: record<Sitemap>() }),
  },
  readPageRelations: {
    ...staffRead,
    path: '/v1/pages/{id}',
    input: z.object({ id }),
    output: z.object({ page: record<PageWithRelations>() }),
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
