// The schemas here give only shapes. The rules are in the model, where the forms share them.

import * as z from 'zod/mini';
import { assetFields, settingsSchema } from '../model-schemas.ts';
import {
  assetReply,
  contentWrite,
  creation,
  noInput,
  type Operation,
  staffRead,
} from '../operation.ts';
import { maybePaged, onePage } from '../paging.ts';
import { described, id, jsonObject, named } from '../schema.ts';

export const app = named(
  'App',
  z.object({
    id: z.string(),
    sur_id: z.string(),
    code: z.string(),
    display_name: z.string(),
    status: z.object({ id: z.number() }),
  }),
);

export type App = z.infer<typeof app>;

export const mediaGroup = named(
  'MediaGroup',
  z.object({
    id: z.string(),
    product_id: z.string(),
    name: z.string(),
    friendly_name: z.string(),
    code: z.string(),
    sales_type_id: z.number(),
    is_active: z.boolean(),
  }),
);

export type MediaGroup = z.infer<typeof mediaGroup>;

export const assetRecordOperations = {
  /** Lists the apps. */
  listApps: {
    ...staffRead,
    path: '/v1/apps',
    input: z.object(onePage),
    output: z.object({ apps: z.array(app), ...maybePaged }),
  },
  /** Lists the languages that an asset may have. */
  listLanguages: {
    ...staffRead,
    path: '/v1/languages/',
    input: noInput,
    output: z.object({ languages: z.array(z.object({ code: z.string(), name: z.string() })) }),
  },
  /** Lists the media groups of the app that has this `sur_id`. */
  listAppMediaGroups: {
    ...staffRead,
    path: '/v1/media_groups/service_usage_rights/{surId}',
    input: z.object({ surId: id, ...onePage }),
    output: z.object({ media_groups: z.array(mediaGroup), ...maybePaged }),
  },
  /** Lists the types of asset. */
  listAssetTypes: {
    ...staffRead,
    path: '/v1/assets/types',
    input: noInput,
    output: z.object({ types: z.array(assetFields.type) }),
  },
  /** Lists the subtypes of one type of asset. */
  listAssetSubtypes: {
    ...staffRead,
    path: '/v1/assets/types/{typeId}/subtypes',
    input: z.object({ typeId: id }),
    output: z.object({ sub_types: z.array(assetFields.subtype) }),
  },
  /**
   * Reads the schema of a page's settings, public info or template settings. Faulty keywords are
   * left out, and listed in `$ignored`.
   */
  readSchema: {
    ...staffRead,
    path: '/v1/schemas/{name}',
    input: z.object({
      name: z.enum(['page', 'page-public', 'page-template']),
      app: z.optional(id),
    }),
    output: z.object({ schema: settingsSchema }),
  },
  /** Creates an asset, which starts In-Progress. */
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
  /** Changes an asset's metadata. Fields that are not sent stay as they are. */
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
  /** Sets an asset's status. The status 5 needs `reason_id: 7`, which is not stored. */
  setStatus: {
    ...contentWrite,
    path: '/v1/assets/{id}/status',
    access: ['content.publish'],
    input: z.object({ id, status_id: z.int(), reason_id: z.optional(z.int()) }),
    output: assetReply,
  },
  /** Changes the keys of an asset's public info that are sent. Null deletes a key. */
  updatePublicInfo: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/assets/{id}/public_info',
    access: ['content.publish'],
    input: z.object({ id, public_info: jsonObject }),
    output: assetReply,
  },
  /** Lists an asset's media groups, in every app. */
  listAssetMediaGroups: {
    ...staffRead,
    path: '/v1/assets/{assetId}/media_groups',
    input: z.object({ assetId: id }),
    output: z.object({ media_groups: z.array(mediaGroup) }),
  },
  /** Replaces an asset's media groups, in every app. */
  setAssetMediaGroups: {
    ...contentWrite,
    path: '/v1/assets/{assetId}/media_groups',
    access: ['content.publish'],
    alsoAdmits: ['content.edit'],
    input: z.object({
      assetId: id,
      mediaGroupIds: z.array(id),
      surIds: z.array(id),
      basedOn: described(
        z.optional(z.array(id)),
        'The groups that the choice started from. With them, only the difference is made.',
      ),
    }),
    output: assetReply,
  },
} as const satisfies Record<string, Operation>;
