// The schemas here give only shapes. The rules are in the model, where the forms share them.
import * as z from 'zod/mini';
import type { JsonObject } from '../../model/index.ts';
import {
  creation,
  id,
  noInput,
  noReply,
  type Operation,
  pageNumber,
  record,
  staffRead,
} from '../operation.ts';
import { onePage, type Paged, pageOf } from '../paging.ts';
import type { App, MediaGroup } from './asset-records.ts';

export interface Sku {
  id: string;
  name: string;
  description: string;
  comment: string;
  status_id: number;
  product_id: string;
  countries: { country_code: string }[];
  regions: { country_code: string; region_id: string }[];
  parts: { id: string; name: string; type: 'Media Group' | 'Course' }[];
}

export interface Family {
  id: string;
  name: string;
}

export interface AppConfig extends App {
  media_group_ids: string[];
  config: JsonObject;
}

const listing = {
  is_descending: z.optional(z.literal([true, false, 'true', 'false'])),
  order_by: z.optional(z.literal('name')),
  per_page: z.optional(pageNumber),
  ...onePage,
  /** Words that must all be in the name. */
  text: z.optional(z.string()),
};

const skuFields = {
  name: z.string(),
  status_id: z.int(),
  product_id: z.string(),
  description: z.optional(z.string()),
  comment: z.optional(z.string()),
  countries: z.array(z.object({ country_code: id })),
  regions: z.array(z.object({ country_code: id, region_id: id })),
  /** Media groups, then courses. */
  part_guids: z.array(id).check(z.maxLength(10_000)),
};

const request_key = z.optional(id);
const productCreation = { ...creation, access: ['catalog.edit'] } as const;
const productUpdate = { method: 'PATCH', access: ['catalog.edit'], kind: 'content' } as const;
const configWrite = { method: 'POST', access: ['apps.configure'], kind: 'content' } as const;

const mediaGroupsReply = z.object({ media_groups: record<Paged<MediaGroup>>() });
const familyReply = z.object({ family: record<Family>() });
const configReply = z.object({ app_config: record<AppConfig>() });

export const productOperations = {
  listMediaGroups: {
    ...staffRead,
    path: '/v1/media_groups/',
    input: z.object({ ...listing, product_id: z.optional(id) }),
    output: mediaGroupsReply,
  },
  /** Answers a list of one. */
  readMediaGroup: {
    ...staffRead,
    path: '/v1/media_groups/{id}',
    input: z.object({ id }),
    output: mediaGroupsReply,
  },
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
    output: z.object({ media_group: record<MediaGroup>() }),
  },
  updateMediaGroup: {
    ...productUpdate,
    path: '/v1/media_groups/{id}',
    input: z.object({ id, name: z.string(), friendly_name: z.string(), is_active: z.boolean() }),
    output: noReply,
  },

  listSkus: {
    ...staffRead,
    path: '/v1/product_skus/',
    input: z.object({ ...listing, product_id: z.optional(id) }),
    output: pageOf<Sku>(),
  },
  readSku: {
    ...staffRead,
    path: '/v1/product_skus/{id}',
    input: z.object({ id }),
    output: z.object({ product_sku: record<Sku>() }),
  },
  createSku: {
    ...productCreation,
    path: '/v1/product_skus',
    input: z.object({ request_key, ...skuFields }),
    output: z.object({ product_sku: record<Sku>() }),
  },
  updateSku: {
    ...productUpdate,
    path: '/v1/product_skus/{id}',
    input: z.object({ id, ...skuFields }),
    output: noReply,
  },
  listRegions: {
    ...staffRead,
    path: '/v1/countries/US/regions',
    input: noInput,
    output: z.object({ regions: z.array(record<{ name: string; region_id: string }>()) }),
  },

  listFamilies: {
    ...staffRead,
    path: '/v1/app_families/',
    input: z.object(listing),
    output: pageOf<Family>(),
  },
  readFamily: {
    ...staffRead,
    path: '/v1/app_families/{id}',
    input: z.object({ id }),
    output: familyReply,
  },
  createFamily: {
    ...productCreation,
    path: '/v1/app_families',
    input: z.object({ request_key, name: z.string() }),
    output: familyReply,
  },
  updateFamily: {
    ...productUpdate,
    path: '/v1/app_families/{id}',
    input: z.object({ id, name: z.string() }),
    output: familyReply,
  },

  readAppConfig: {
    ...staffRead,
    path: '/v1/apps/{id}/config',
    input: z.object({ id }),
    output: configReply,
  },
  /** Replaces the config. With `based_on`, only if that is still what is stored. */
  saveAppConfig: {
    ...configWrite,
    path: '/v1/apps/{id}/config',
    input: z.object({
      id,
      config: record<JsonObject>(),
      based_on: z.optional(record<JsonObject>()),
    }),
    output: configReply,
  },
  resetAppConfig: {
    ...configWrite,
    path: '/v1/apps/{id}/config/reset',
    input: z.object({ id }),
    output: configReply,
  },
} as const satisfies Record<string, Operation>;
