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

const themeWrite = { method: 'POST', access: ['themes.edit'], kind: 'content' } as const;
const themeReply = z.object({ theme: themeRecord });
const attachment = z.object({ pageId: id, themeId: id });
const pageList = z.object({ page: z.number(), pages: z.array(z.number()) });

export const themeOperations = {
  /** Lists the app's themes. `text` is looked for in each theme's name and type. */
  listThemes: {
    ...staffRead,
    path: '/v1/themes',
    input: z.object({
      app: z.optional(id),
      text: z.optional(z.string()),
      page: z.optional(pageNumber),
      perPage: z.optional(pageNumber),
    }),
    output: z.object({ productThemes: z.array(themeSummary), pagination: pageList }),
  },
  /** Lists the types of theme. */
  listThemeTypes: {
    ...staffRead,
    path: '/v1/theme_types',
    input: noInput,
    output: z.object({ types: z.array(z.object({ id: z.number(), name: z.string() })) }),
  },
  /** Reads a theme with its tokens. */
  readTheme: { ...staffRead, path: '/v1/themes/{id}', input: z.object({ id }), output: themeReply },
  /**
   * Creates a theme. The caller makes up `id`, so sending it twice makes one theme. `json` is
   * `json_data` as a string.
   */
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
  /**
   * Changes a theme. With `json`, send the `version` that it was based on, and the save is refused
   * if there is a later one.
   */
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
  /** Lists a theme's saves. */
  listThemeSaves: {
    ...staffRead,
    path: '/v1/themes/{id}/versions',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({ results: z.array(themeSave), pagination: pageList }),
  },
  /** Reads a theme's tokens as one save left them. */
  readThemeSave: {
    ...staffRead,
    path: '/v1/themes/{id}/version/{version}',
    input: z.object({ id, version: pageNumber }),
    output: z.object({ tokens: z.array(token) }),
  },
  /** Attaches a theme to a page. */
  attachTheme: { ...themeWrite, path: '/v1/themes/attach', input: attachment, output: assetReply },
  /** Takes a theme off a page. */
  detachTheme: { ...themeWrite, path: '/v1/themes/detach', input: attachment, output: assetReply },
} as const satisfies Record<string, Operation>;
