import * as z from 'zod/mini';
import { theme, token } from '../model-schemas.ts';
import { assetReply, noInput, type Operation, staffRead } from '../operation.ts';
import { pageNumber } from '../paging.ts';
import { described, id, jsonObject, named } from '../schema.ts';

const themeSummary = named(
  'ThemeSummary',
  z.extend(z.omit(theme, { tokens: true, extras: true }), {
    type_name: z.string(),
    version: z.number(),
    page_count: described(z.number(), 'How many pages it is attached to.'),
    swatches: described(z.array(z.string()), 'Its first few plain colours.'),
  }),
);

export type ThemeSummary = z.infer<typeof themeSummary>;

const themeRecord = named(
  'ThemeRecord',
  z.extend(themeSummary, {
    tokens: theme.shape.tokens,
    json_data: described(
      jsonObject,
      'The stored form: `tokens`, and whatever else was put beside them.',
    ),
  }),
);

export type ThemeRecord = z.infer<typeof themeRecord>;

const themeSave = named(
  'ThemeSave',
  z.object({ version: z.number(), user_name: z.string(), create_date_utc: z.string() }),
);

export type ThemeSave = z.infer<typeof themeSave>;

const themeWrite = { method: 'POST', access: ['themes.edit'], kind: 'content' } as const;
const themeReply = z.object({ theme: themeRecord });
const attachment = z.object({ pageId: id, themeId: id });
const pageList = z.object({ page: z.number(), pages: z.array(z.number()) });

export const themeOperations = {
  listThemes: {
    ...staffRead,
    path: '/v1/themes',
    /** `text` is looked for in each theme's name and type. */
    input: z.object({
      app: z.optional(id),
      text: z.optional(z.string()),
      page: z.optional(pageNumber),
      perPage: z.optional(pageNumber),
    }),
    output: z.object({ productThemes: z.array(themeSummary), pagination: pageList }),
  },
  listThemeTypes: {
    ...staffRead,
    path: '/v1/theme_types',
    input: noInput,
    output: z.object({ types: z.array(z.object({ id: z.number(), name: z.string() })) }),
  },
  readTheme: { ...staffRead, path: '/v1/themes/{id}', input: z.object({ id }), output: themeReply },
  /** The client makes `id`, so sending twice makes one theme. `json` is `json_data` as a string. */
  createTheme: {
    ...themeWrite,
    path: '/v1/themes',
    input: z.object({
      id,
      app: z.optional(id),
      name: z.string(),
      type_id: z.int32(),
      json: z.string(),
    }),
    output: themeReply,
  },
  /** `version` is the one that `json` was based on. If the theme has moved on, the save is refused. */
  updateTheme: {
    ...themeWrite,
    method: 'PATCH',
    path: '/v1/themes/{id}',
    input: z.object({
      id,
      name: z.optional(z.string()),
      type_id: z.optional(z.int32()),
      json: z.optional(z.string()),
      version: z.optional(z.int32()),
    }),
    output: themeReply,
  },
  listThemeSaves: {
    ...staffRead,
    path: '/v1/themes/{id}/versions',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({ results: z.array(themeSave), pagination: pageList }),
  },
  readThemeSave: {
    ...staffRead,
    path: '/v1/themes/{id}/version/{version}',
    input: z.object({ id, version: pageNumber }),
    output: z.object({ tokens: z.array(token) }),
  },
  attachTheme: { ...themeWrite, path: '/v1/themes/attach', input: attachment, output: assetReply },
  detachTheme: { ...themeWrite, path: '/v1/themes/detach', input: attachment, output: assetReply },
} as const satisfies Record<string, Operation>;
