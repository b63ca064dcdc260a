// The model's types as they travel. `toZod` fails to compile unless a schema is exactly its type.

import * as z from 'zod/mini';
import type { Conditions } from '../model/components/schemas/schema.ts';
import {
  type Asset,
  type AssetStatus,
  type CascadedToken,
  type ComposedPage,
  type ComposedSection,
  type CustomScope,
  LEVELS,
  type Media,
  type NodeSettings,
  type NodeSketch,
  type PagePlan,
  type Schema,
  type ScopeEndpoint,
  type ScopeOverride,
  type Theme,
  type Token,
  type TreeNode,
} from '../model/index.ts';
import { described, json, jsonObject, named } from './schema.ts';

const maybeText = z.optional(z.string());
const maybeNumber = z.optional(z.number());
const maybeFlag = z.optional(z.boolean());

const nodeSettings: z.ZodMiniType<NodeSettings> = named(
  'NodeSettings',
  z.catchall(
    z.object({
      component: maybeText,
      _editor: z.optional(
        z.catchall(z.object({ nodeLabel: maybeText, buttonBackgroundColor: maybeText }), json),
      ),
    }),
    json,
  ),
);

const nodeFields = {
  version: described(
    z.optional(z.number()),
    'The version of its component that it was written for. 1 if absent.',
  ),
  settings: z.optional(nodeSettings),
  theme: described(z.optional(jsonObject), "The node's own tokens, by token name."),
  text: described(z.optional(jsonObject), 'Plain strings and rich text, by text field.'),
  extended_data: z.optional(jsonObject),
};

const slotsOf = <Node>(node: () => z.ZodMiniType<Node>) =>
  z.optional(z.record(z.string(), z.array(z.lazy(node))));

/** The schema, with room for keys that its type does not name. */
const withUnknownKeys = <Shape extends z.core.$ZodShape>(schema: z.ZodMiniObject<Shape>) =>
  z.looseObject(schema.shape);

const treeNode: z.ZodMiniType<TreeNode> = named(
  'TreeNode',
  withUnknownKeys(
    z.toZod<TreeNode>()(
      z.object({ id: z.string(), ...nodeFields, slotMap: slotsOf<TreeNode>(() => treeNode) }),
    ),
  ),
);

export const nodeSketch: z.ZodMiniType<NodeSketch> = named(
  'NodeSketch',
  withUnknownKeys(
    z.toZod<NodeSketch>()(
      z.object({ id: maybeText, ...nodeFields, slotMap: slotsOf<NodeSketch>(() => nodeSketch) }),
    ),
  ),
);

export const assetFields = {
  id: z.string(),
  version: described(
    z.number(),
    'Rises by one with each write. 0 until the server has stored the asset.',
  ),
  product_id: z.string(),
  title: z.string(),
  description: z.string(),
  type: z.object({ id: z.number(), name: z.string(), friendly_name: z.string() }),
  subtype: z.object({ id: z.number(), name: z.string() }),
  status_id: z.number(),
  language: z.string(),
  media_group_ids: z.array(z.string()),
  parent_id: z.nullable(z.string()),
  slugs: z.array(z.object({ id: z.string(), slug: z.string() })),
  public_info: jsonObject,
  asset_theme: z.nullable(z.object({ id: z.string(), name: z.string() })),
  child_ids: described(z.optional(z.array(z.string())), "A page's content, in order."),
  related_ids: described(z.optional(z.array(z.string())), 'What is related to a page, in order.'),
  section_ids: described(z.array(z.string()), "A page's sections, in order."),
  tree: described(z.nullable(treeNode), "A section's nodes. An outlet has none."),
  extended_data: jsonObject,
  settings: described(jsonObject, 'The read view of `extended_data.settings`.'),
  is_a_cloneable_template: described(z.boolean(), 'The read view of `settings.template === true`.'),
};

export const asset: z.ZodMiniType<Asset> = named('Asset', z.toZod<Asset>()(z.object(assetFields)));

export const assetStatus = named(
  'AssetStatus',
  z.toZod<AssetStatus>()(
    z.object({
      id: z.number(),
      name: z.string(),
      level: described(z.number(), 'Level 2 is set by the system, never by an editor.'),
    }),
  ),
);

const level = z.enum(LEVELS);
const levels = z.object({
  root: maybeText,
  landing: maybeText,
  template: maybeText,
  page: maybeText,
});

const tokenFields = { tokenName: z.string(), tokenValue: z.string() };

export const token: z.ZodMiniType<Token> = named(
  'Token',
  withUnknownKeys(z.toZod<Token>()(z.object(tokenFields))),
);

const cascadedToken: z.ZodMiniType<CascadedToken> = named(
  'CascadedToken',
  withUnknownKeys(z.toZod<CascadedToken>()(z.object({ ...tokenFields, level }))),
);

export const theme = named(
  'Theme',
  z.toZod<Theme>()(
    z.object({
      id: z.string(),
      name: z.string(),
      type_id: z.number(),
      tokens: z.array(token),
      product_id: z.optional(z.string()),
      version: described(z.optional(z.number()), 'Rises with each save of its tokens.'),
      extras: described(z.optional(jsonObject), 'Whatever is stored beside the tokens.'),
    }),
  ),
);

const movedTo = described(
  maybeText,
  'Where the page is now, when `path` is a slug that it used to have.',
);

export const pagePlan: z.ZodMiniType<PagePlan> = named(
  'PagePlan',
  z.toZod<PagePlan>()(
    z.object({
      app: z.string(),
      path: z.string(),
      movedTo,
      levels,
      assetId: described(maybeText, "The route's asset. `/search` and `/pricing` may have none."),
      themes: described(z.array(theme), 'The themes attached to the levels.'),
      scopes: described(
        jsonObject,
        'The scopes that depend on no asset: `products`, `route` and, for staff, `user`.',
      ),
      warnings: z.array(z.string()),
    }),
  ),
);

const composedSection = named(
  'ComposedSection',
  z.toZod<ComposedSection>()(
    z.object({
      id: z.string(),
      title: z.string(),
      level,
      owner: described(z.string(), 'The page that lists the section.'),
      tree: treeNode,
    }),
  ),
);

const customScope = named(
  'CustomScope',
  z.toZod<CustomScope>()(
    z.object({
      key: described(z.string(), 'The name that bindings use: the custom key, else the type.'),
      type: z.string(),
      name: z.string(),
      await: described(z.boolean(), 'Whether rendering waits for the data.'),
      args: described(jsonObject, "The endpoint's arguments. They may hold bindings."),
      level,
    }),
  ),
);

const scopeOverride = named(
  'ScopeOverride',
  z.toZod<ScopeOverride>()(
    z.object({
      status: named('ScopeStatus', z.enum(['loading', 'ready', 'failed'])),
      data: z.optional(json),
    }),
  ),
);

const media = named(
  'Media',
  z.toZod<Media>()(
    z.object({
      kind: z.enum(['picture', 'video', 'audio']),
      url: described(z.string(), 'One that starts with `/` is on the backend.'),
      width: maybeNumber,
      height: maybeNumber,
      resizable: described(maybeFlag, 'Whether `url` takes `?w=`.'),
      alt: described(maybeText, 'Blank for a decorative picture.'),
      credit: maybeText,
      licence: maybeText,
      focus: z.optional(z.object({ x: z.number(), y: z.number() })),
      poster: described(maybeText, 'The id of a picture, which comes along.'),
      captions: z.optional(z.array(z.object({ language: z.string(), url: z.string() }))),
      transcript: maybeText,
    }),
  ),
);

export const mediaById = described(
  z.optional(z.record(z.string(), media)),
  'The uploaded pictures, videos and recordings that the rest of the reply names, by id.',
);

export const composedPage: z.ZodMiniType<ComposedPage> = named(
  'ComposedPage',
  z.toZod<ComposedPage>()(
    z.object({
      path: z.string(),
      movedTo,
      title: described(z.string(), "For the browser's tab."),
      lang: described(
        maybeText,
        "The language of the route's asset, or else of its innermost level.",
      ),
      dir: described(z.optional(z.enum(['ltr', 'rtl'])), 'The way that `lang` is written.'),
      levels,
      sections: z.array(composedSection),
      tokens: z.array(cascadedToken),
      scopes: jsonObject,
      customScopes: z.array(customScope),
      media: mediaById,
      scopeOverrides: described(
        z.optional(z.record(z.string(), scopeOverride)),
        'What staff are trying in place of scopes, by key. Only a previewed page has any.',
      ),
      asPupil: described(maybeFlag, 'Only a previewed page has it.'),
    }),
  ),
);

const schemaType = named(
  'SchemaType',
  z.enum(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null', 'group', 'ungroup']),
);
const subschema: z.ZodMiniType<Schema> = z.lazy(() => settingsSchema);
const subschemas = z.array(subschema);
const subschemasByName = z.optional(z.record(z.string(), subschema));

export const settingsSchema: z.ZodMiniType<Schema> = named(
  'Schema',
  withUnknownKeys(
    // Many tools take any key named `$ref` for a reference, so that field goes undescribed.
    // So do conditions, which pass as they are.
    z.toZod<Omit<Schema, '$ref' | '$defs' | keyof Conditions>>()(
      z.object({
        type: z.optional(z.union([schemaType, z.array(schemaType)])),
        title: maybeText,
        description: maybeText,
        default: z.optional(json),
        examples: z.optional(z.array(json)),
        readOnly: maybeFlag,
        writeOnly: described(maybeFlag, 'A hidden field. It keeps its value.'),
        deprecated: z.optional(
          z.union([z.boolean(), z.object({ message: maybeText, replacement: maybeText })]),
        ),
        properties: subschemasByName,
        additionalProperties: z.optional(z.union([subschema, z.boolean()])),
        required: z.optional(z.array(z.string())),
        items: described(
          z.optional(z.union([subschema, subschemas])),
          'A list of schemas is a tuple: each position has its own, and `additionalItems` the rest.',
        ),
        additionalItems: z.optional(z.union([subschema, z.boolean()])),
        contains: z.optional(subschema),
        not: z.optional(subschema),
        enum: z.optional(z.array(json)),
        const: z.optional(json),
        oneOf: z.optional(subschemas),
        anyOf: z.optional(subschemas),
        allOf: z.optional(subschemas),
        minimum: maybeNumber,
        maximum: maybeNumber,
        exclusiveMinimum: maybeNumber,
        exclusiveMaximum: maybeNumber,
        multipleOf: maybeNumber,
        minLength: maybeNumber,
        maxLength: maybeNumber,
        minItems: maybeNumber,
        maxItems: maybeNumber,
        uniqueItems: maybeFlag,
        pattern: maybeText,
        format: maybeText,
        maths: described(maybeFlag, 'Lets a string hold maths, which makes its value rich text.'),
        assetType: described(
          maybeText,
          'With the format `asset-id`, the name of the only asset type to offer.',
        ),
        definitions: subschemasByName,
        $ignored: described(
          z.optional(z.array(z.string())),
          'What was left out of a faulty schema, as sentences for its form to show.',
        ),
      }),
    ),
  ),
);

export const scopeEndpoint = named(
  'ScopeEndpoint',
  z.toZod<ScopeEndpoint>()(
    z.object({
      type: z.string(),
      title: z.string(),
      description: z.string(),
      arguments: settingsSchema,
    }),
  ),
);
