import * as z from 'zod/mini';
import { PAGE_PATH, SCOPE_PATH } from '../../model/index.ts';
import { asset, composedPage, mediaById, pagePlan, scopeEndpoint } from '../model-schemas.ts';
import { noInput, type Operation, staffRead } from '../operation.ts';
import { onePage } from '../paging.ts';
import { described, id, json, wholeNumber } from '../schema.ts';

const route = z.object({ path: z.string(), app: z.optional(id), landing: z.optional(id) });

const token = described(
  z.optional(z.string()),
  "A preview link's token. The caller is then served as a pupil, as of its draft.",
);
const preview = described(
  z.optional(z.object({ expires_at: z.string() })),
  'Present for a preview link.',
);

export const pageOperations = {
  /** Reads the page at a path, with the sections of all its levels, ready to draw. */
  readPage: {
    method: 'GET',
    path: PAGE_PATH,
    access: 'public',
    kind: 'read',
    input: z.extend(route, { preview: token }),
    output: z.object({ page: composedPage, preview }),
  },
  /**
   * Reads what the editor needs to compose a page itself: which page fills each level, and their
   * assets.
   */
  readPageSources: {
    ...staffRead,
    path: '/v1/composed_page/sources',
    input: z.extend(route, {
      template_kind: described(
        z.optional(z.enum(['auto', 'none', 'explicit', 'template'])),
        "A choice of template that the route's page has not saved, to plan with in place of its own.",
      ),
      template_id: z.optional(id),
      subtype_id: described(
        z.optional(wholeNumber(1, 9, 'expected the id of a subtype')),
        "A subtype that the route's page has not saved, to plan with in place of its own.",
      ),
    }),
    output: z.object({
      plan: pagePlan,
      assets: z.array(asset),
      reach: described(
        z.record(z.string(), z.number()),
        'For the template and for each shared section, how many pages show it.',
      ),
      media_group_ids: described(
        z.optional(z.array(z.string())),
        "The app's media groups. Left out by a backend where they do not decide what pupils get.",
      ),
      sends_deltas: described(
        z.optional(z.boolean()),
        'Whether saveEdits and readAssets take `known`, and saveEdits the header `Prefer`.',
      ),
      takes_gzip: described(
        z.optional(z.boolean()),
        'Whether a closing page may send a large save with `Content-Encoding: gzip`.',
      ),
    }),
  },
  /**
   * Lists one path for each page that pupils get and that is not hidden from search. It is for a
   * host's sitemap.
   */
  listPublishedPaths: {
    method: 'GET',
    path: '/v1/published_paths',
    access: 'public',
    kind: 'read',
    input: z.object({ app: z.optional(id), ...onePage }),
    output: z.object({ paths: z.array(z.string()), has_more: z.boolean() }),
  },
  /** Lists the kinds of data that a custom scope can fetch, with their arguments. */
  listScopeEndpoints: {
    ...staffRead,
    path: '/v1/scope_endpoints',
    input: noInput,
    output: z.object({ endpoints: z.array(scopeEndpoint) }),
  },
  /** Reads a custom scope's data. The endpoint's own arguments go in the query too. */
  readScope: {
    method: 'GET',
    path: SCOPE_PATH,
    access: 'public',
    kind: 'read',
    input: z.looseObject({ type: id, app: z.optional(id), preview: token }),
    output: z.object({ data: json, media: mediaById, preview }),
  },
} as const satisfies Record<string, Operation>;
