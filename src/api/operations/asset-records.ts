// The schemas here give only shapes. The rules are in the model, where the forms share them.
import * as z from 'zod/mini';
import type { Asset, JsonObject, Schema } from '../../model/index.ts';
import {
  assetReply,
  contentWrite,
  creation,
  id,
  noInput,
  type Operation,
  record,
  staffRead,
} from '../operation.ts';
import { maybePaged, onePage } from '../paging.ts';

export interface App {
  id: string;
  sur_id: string;
  code: string;
  display_name: string;
  status: { id: number };
}

export interface MediaGroup {
  id: string;
  product_id: string;
  name: string;
  friendly_name: string;
  code: string;
  sales_type_id: number;
  is_active: boolean;
}

export const assetRecordOperations = {
  listApps: {
    ...staffRead,
    path: '/v1/apps',
    input: z.object(onePage),
    output: z.object({ apps: z.array(record<App>()), ...maybePaged }),
  },
  listLanguages: {
    ...staffRead,
    path: '/v1/languages/',
    input: noInput,
    output: z.object({ languages: z.array(record<{ code: string; name: string }>()) }),
  },
  listAppMediaGroups: {
    ...staffRead,
    path: '/v1/media_groups/service_usage_rights/{surId}',
    input: z.object({ surId: id, ...onePage }),
    output: z.object({ media_groups: z.array(record<MediaGroup>()), ...maybePaged }),
  },
  listAssetTypes: {
    ...staffRead,
    path: '/v1/assets/types',
    input: noInput,
    output: z.object({ types: z.array(record<Asset['type']>()) }),
  },
  listAssetSubtypes: {
    ...staffRead,
    path: '/v1/assets/types/{typeId}/subtypes',
    input: z.object({ typeId: id }),
    output: z.object({ sub_types: z.array(record<Asset['subtype']>()) }),
  },
  readSchema: {
    ...staffRead,
    path: '/v1/schemas/{name}',
    input: z.object({
      name: z.enum(['page', 'page-public', 'page-template']),
      app: z.optional(id),
    }),
    output: z.object({ schema: record<Schema>() }),
  },
  createAsset: {
    ...creation,
    path: '/v1/assets',
    input: z.object({
      request_key: z.optional(id),
      product_id: id,
      subtype_id: z.int(),
      language: z.string(),
      title: z.string(),
      description: z.string(),
      media_group_ids: z.array(id),
    }),
    output: assetReply,
  },
  /** Changes only the fields that are sent. */
  updateMetadata: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/assets/{id}',
    input: z.object({
      id,
      subtype_id: z.optional(z.int()),
      language: z.optional(z.string()),
      title: z.optional(z.string()),
      description: z.optional(z.string()),
    }),
    output: assetReply,
  },
  setStatus: {
    ...contentWrite,
    path: '/v1/assets/{id}/status',
    access: ['content.publish'],
    input: z.object({ id, status_id: z.int(), reason_id: z.optional(z.int()) }),
    output: assetReply,
  },
  /** Changes only the keys that are sent. Null deletes one. */
  updatePublicInfo: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/assets/{id}/public_info',
    access: ['content.publish'],
    input: z.object({ id, public_info: record<JsonObject>() }),
    output: assetReply,
  },
  /** The asset's media groups, in every app. */
  listAssetMediaGroups: {
    ...staffRead,
    path: '/v1/assets/{assetId}/media_groups',
    input: z.object({ assetId: id }),
    output: z.object({ media_groups: z.array(record<MediaGroup>()) }),
  },
  /** Replaces the asset's media groups, in every app. */
  setAssetMediaGroups: {
    ...contentWrite,
    path: '/v1/assets/{assetId}/media_groups',
    input: z.object({ assetId: id, mediaGroupIds: z.array(id), surIds: z.array(id) }),
    output: assetReply,
  },
} as const satisfies Record<string, Operation>;
