import * as z from 'zod/mini';
import { asset, assetFields } from '../model-schemas.ts';
import { contentWrite, creation, noReply, type Operation, staffRead } from '../operation.ts';
import { maybePaged, onePage, pageNumber, pagination } from '../paging.ts';
import { described, id, named } from '../schema.ts';

const group = z.optional(
  z.object({ results: z.array(asset), total_records: z.number(), ...maybePaged }),
);

const sitemap = z.object({
  root: group,
  templates: group,
  public_landing: group,
  landings: group,
  unlinked: group,
  linked: described(group, 'The content of other pages. Only a search gives it.'),
  deleted: group,
});

/** Each group that has anything: one page of its assets, oldest first, and how many there are in all. */
export type Sitemap = z.infer<typeof sitemap>;

/** Where the sitemap lists an asset. */
export type SitemapGroup = keyof Sitemap;

const byRelation = <Schema>(schema: Schema) => ({
  embedded: schema,
  children: schema,
  related: schema,
});

export type Relation = keyof ReturnType<typeof byRelation>;

const pageWithRelations = named(
  'PageWithRelations',
  z.object({ ...assetFields, ...byRelation(z.array(asset)) }),
);

/** A page with its sections, its content and what is related to it, each in order. */
export type PageWithRelations = z.infer<typeof pageWithRelations>;

const link = z.object({ id, kind: z.enum(['child', 'related']), child_id: id });
const slugReply = z.object({
  asset_slug: z.object({ id: z.string(), asset_id: z.string(), slug: z.string() }),
});

export const sitemapOperations = {
  /** Lists the app's pages and assets in the sitemap's groups, or in `group` alone. */
  readSitemap: {
    ...staffRead,
    path: '/v1/sitemap',
    input: z.object({
      app: z.optional(id),
      text: z.optional(z.string()),
      group: z.optional(z.string()),
      per_page: described(
        z.optional(pageNumber),
        'Rows for each group, 200 at most and by default.',
      ),
      ...onePage,
    }),
    output: z.object({ sitemap }),
  },
  /**
   * Reads a page with its sections, content and related assets. `page` chooses the same part of all
   * three lists.
   */
  readPageRelations: {
    ...staffRead,
    path: '/v1/pages/{id}',
    input: z.object({ id, ...onePage }),
    output: z.object({
      page: pageWithRelations,
      pagination: z.optional(z.object(byRelation(pagination))),
    }),
  },
  /** Makes one untitled page in each of the apps. Any other field is refused. */
  createPage: {
    ...creation,
    path: '/v1/pages',
    input: z.strictObject({
      request_key: z.optional(id),
      subtype_id: z.int(),
      sur_ids: z.array(id).check(z.minLength(1)),
      is_cloneable_template: z.boolean(),
    }),
    output: z.object({ pages: z.array(asset).check(z.minLength(1)) }),
  },
  /** Adds an asset to the end of a page's content, or of what is related to it. */
  linkAsset: { ...contentWrite, path: '/v1/assets/{id}/links', input: link, output: noReply },
  /** Takes an asset out of a page's content, or out of what is related to it. */
  unlinkAsset: {
    ...contentWrite,
    method: 'DELETE',
    path: '/v1/assets/{id}/links/{kind}/{child_id}',
    input: link,
    output: noReply,
  },
  /** Gives an asset a slug. */
  createSlug: {
    ...contentWrite,
    path: '/v1/asset_slugs/create',
    input: z.object({ asset_id: id, slug: z.string() }),
    output: slugReply,
  },
  /** Changes a slug. The earlier one keeps leading to the asset. */
  updateSlug: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/asset_slugs/{id}',
    input: z.object({ id, slug: z.string() }),
    output: slugReply,
  },
  /** Deletes a slug, and with it the redirects to it. */
  deleteSlug: {
    ...contentWrite,
    method: 'DELETE',
    path: '/v1/asset_slugs/{id}',
    input: z.object({ id }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
