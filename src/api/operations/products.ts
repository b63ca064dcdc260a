// The schemas here give only shapes. The rules are in the model, where the forms share them.
import * as z from 'zod/mini';
import { creation, noInput, noReply, type Operation, staffRead } from '../operation.ts';
import { onePage, pageNumber, pageOf } from '../paging.ts';
import { described, id, jsonObject, named } from '../schema.ts';
import { app, mediaGroup } from './asset-records.ts';

const sku = named(
  'Sku',
  z.object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    comment: z.string(),
    status_id: z.number(),
    product_id: z.string(),
    countries: z.array(z.object({ country_code: z.string() })),
    regions: z.array(z.object({ country_code: z.string(), region_id: z.string() })),
    parts: z.array(
      z.object({ id: z.string(), name: z.string(), type: z.enum(['Media Group', 'Course']) }),
    ),
  }),
);

export type Sku = z.infer<typeof sku>;

const family = named('Family', z.object({ id: z.string(), name: z.string() }));

export type Family = z.infer<typeof family>;

const appConfig = named(
  'AppConfig',
  z.extend(app, { media_group_ids: z.array(z.string()), config: jsonObject }),
);

export type AppConfig = z.infer<typeof appConfig>;

const listing = {
  is_descending: z.optional(z.literal([true, false, 'true', 'false'])),
  order_by: z.optional(z.literal('name')),
  per_page: z.optional(pageNumber),
  ...onePage,
  text: described(z.optional(z.string()), 'Words that must all be in the name.'),
};

const skuFields = {
  name: z.string(),
  status_id: z.int(),
  product_id: z.string(),
  description: z.optional(z.string()),
  comment: z.optional(z.string()),
  countries: z.array(z.object({ country_code: id })),
  regions: z.array(z.object({ country_code: id, region_id: id })),
  part_guids: described(z.array(id).check(z.maxLength(10_000)), 'Media groups, then courses.'),
};

const request_key = z.optional(id);
const productCreation = { ...creation, access: ['catalog.edit'] } as const;
const productUpdate = { method: 'PATCH', access: ['catalog.edit'], kind: 'content' } as const;
const configWrite = { method: 'POST', access: ['apps.configure'], kind: 'content' } as const;

const mediaGroupsReply = z.object({ media_groups: pageOf(mediaGroup) });
const familyReply = z.object({ family });
const configReply = z.object({ app_config: appConfig });

export const productOperations = {
  /** Lists media groups by name. */
  listMediaGroups: {
    ...staffRead,
    path: '/v1/media_groups/',
    input: z.object({ ...listing, product_id: z.optional(id) }),
    output: mediaGroupsReply,
  },
  /** Reads a media group, as a list of one. */
  readMediaGroup: {
    ...staffRead,
    path: '/v1/media_groups/{id}',
    input: z.object({ id }),
    output: mediaGroupsReply,
  },
  /** Creates a media group. */
  createMediaGroup: {
    ...productCreation,
    path: '/v1/media_groups',
    input: z.object({
      request_key,
      name: z.string(),
      friendly_name: z.string(),
      product_id: z.string(),
      sales_type_id: z.int32(),
      is_active: z.boolean(),
    }),
    output: z.object({ media_group: mediaGroup }),
  },
  /** Renames a media group, or makes it active or inactive. */
  updateMediaGroup: {
    ...productUpdate,
    path: '/v1/media_groups/{id}',
    input: z.object({ id, name: z.string(), friendly_name: z.string(), is_active: z.boolean() }),
    output: noReply,
  },

  /** Lists bundles by name. */
  listSkus: {
    ...staffRead,
    path: '/v1/product_skus/',
    input: z.object({ ...listing, product_id: z.optional(id) }),
    output: pageOf(sku),
  },
  /** Reads a bundle. */
  readSku: {
    ...staffRead,
    path: '/v1/product_skus/{id}',
    input: z.object({ id }),
    output: z.object({ product_sku: sku }),
  },
  /**
   * Creates a bundle. A country is `{ "country_code": "US" }`, and a region is `{ "country_code":
   * "US", "region_id": "US-OR" }`.
   */
  createSku: {
    ...productCreation,
    path: '/v1/product_skus',
    input: z.object({ request_key, ...skuFields }),
    output: z.object({ product_sku: sku }),
  },
  /**
   * Replaces a bundle. With `based_on`, a media group, course, country or region that a colleague
   * has added stays.
   */
  updateSku: {
    ...productUpdate,
    path: '/v1/product_skus/{id}',
    input: z.object({
      id,
      ...skuFields,
      based_on: described(
        z.optional(z.partial(z.object(skuFields))),
        'The fields as the caller read them. Of those, only what the caller changed is changed.',
      ),
    }),
    output: noReply,
  },
  /** Lists the regions of the United States. */
  listRegions: {
    ...staffRead,
    path: '/v1/countries/US/regions',
    input: noInput,
    output: z.object({ regions: z.array(z.object({ name: z.string(), region_id: z.string() })) }),
  },

  /** Lists app families by name. */
  listFamilies: {
    ...staffRead,
    path: '/v1/app_families/',
    input: z.object(listing),
    output: pageOf(family),
  },
  /** Reads an app family. */
  readFamily: {
    ...staffRead,
    path: '/v1/app_families/{id}',
    input: z.object({ id }),
    output: familyReply,
  },
  /** Creates an app family. */
  createFamily: {
    ...productCreation,
    path: '/v1/app_families',
    input: z.object({ request_key, name: z.string() }),
    output: familyReply,
  },
  /** Renames an app family. */
  updateFamily: {
    ...productUpdate,
    path: '/v1/app_families/{id}',
    input: z.object({ id, name: z.string() }),
    output: familyReply,
  },

  /** Reads an app's config. */
  readAppConfig: {
    ...staffRead,
    path: '/v1/apps/{id}/config',
    input: z.object({ id }),
    output: configReply,
  },
  /**
   * Replaces an app's config. With `based_on`, it does so only if that config is still the stored
   * one.
   */
  saveAppConfig: {
    ...configWrite,
    path: '/v1/apps/{id}/config',
    input: z.object({
      id,
      config: jsonObject,
      based_on: z.optional(jsonObject),
    }),
    output: configReply,
  },
  /** Removes all of an app's config but `platform-identity`. */
  resetAppConfig: {
    ...configWrite,
    path: '/v1/apps/{id}/config/reset',
    input: z.object({ id }),
    output: configReply,
  },
} as const satisfies Record<string, Operation>;
