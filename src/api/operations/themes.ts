import * as z from 'zod/mini';
import type { JsonObject, Theme, Token } from '../../model/index.ts';
import {
  assetReply,
  id,
  noInput,
  type Operation,
  pageNumber,
  record,
  staffRead,
} from '../operation.ts';

export interface ThemeSummary extends Omit<Theme, 'tokens'> {
  type_name: string;
  version: number;
  /** How many pages it is attached to. */
  page_count: number;
  /** Its first few plain colours. */
  swatches: string[];
}

export interface ThemeRecord extends ThemeSummary, Theme {
  /** The stored form: `tokens`, and whatever else was put beside them. */
  json_data: JsonObject;
}

export interface ThemeSave {
  version: number;
  user_name: string;
  create_date_utc: string;
}

const themeWrite = { method: 'POST', access: ['themes.edit'], kind: 'content' } as const;
const themeReply = z.object({ theme: record<ThemeRecord>() });
const attachment = z.object({ pageId: id, themeId: id });
const pagination = record<{ page: number; pages: number[] }>();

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
    output: z.object({ productThemes: z.array(record<ThemeSummary>()), pagination }),
  },
  listThemeTypes: {
    ...staffRead,
    path: '/v1/theme_types',
    input: noInput,
    output: z.object({ types: z.array(record<{ id: number; name: string }>()) }),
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
    output: z.object({ results: z.array(record<ThemeSave>()), pagination }),
  },
  readThemeSave: {
    ...staffRead,
    path: '/v1/themes/{id}/version/{version}',
    input: z.object({ id, version: pageNumber }),
    output: z.object({ tokens: z.array(record<Token>()) }),
  },
  attachTheme: { ...themeWrite, path: '/v1/themes/attach', input: attachment, output: assetReply },
  detachTheme: { ...themeWrite, path: '/v1/themes/detach', input: attachment, output: assetReply },
} as const satisfies Record<string, Operation>;
