import * as z from 'zod/mini';
import { FINDING_KINDS, type FindingKind } from '../../model/checks/finding.ts';
import { MAX_HITS } from '../../model/search/limits.ts';
import { contentWrite, noReply, type Operation, staffRead, staffWrite } from '../operation.ts';
import { onePage, pageOf, pagination } from '../paging.ts';
import { described, id, json, named, wholeNumber } from '../schema.ts';
import { assetSummary } from './assets.ts';
import { draft } from './drafts.ts';

/** A query brings it as a word. */
const flag = z.optional(z.union([z.boolean(), z.enum(['true', 'false', '1', '0'])]));

const hitCount = wholeNumber(1, 4, `expected a whole number from 1 to ${MAX_HITS}`);

const searchOptions = {
  app: z.optional(id),
  match_case: flag,
  match_accents: described(flag, 'Follows `match_case` unless it is given.'),
  whole_word: flag,
  in_maths: described(flag, 'Also looks in the LaTeX of maths.'),
  in_bindings: flag,
  in_addresses: flag,
  component: z.optional(id),
  status_id: described(
    z.optional(wholeNumber(1, 4, 'expected the id of a status')),
    'Only on pages with this status. Without it, on all that are not Deleted.',
  ),
  language: described(z.optional(id), 'Only on pages in this language, such as `en-US`.'),
};

/** A page, as a list of results names it. */
const pageLink = named(
  'PageLink',
  z.object({
    id: z.string(),
    title: z.string(),
    path: z.string(),
    status_id: z.number(),
    subtype: z.string(),
    is_template: z.boolean(),
  }),
);

const hit = named(
  'Hit',
  z.object({
    id: described(z.string(), 'Stays the same for as long as the text around the hit does.'),
    asset: described(z.string(), 'The section that holds it, or else the page itself.'),
    node: z.nullable(z.string()),
    path: described(z.array(z.string()), 'The way to the field, in the node or else in the asset.'),
    component: z.nullable(z.string()),
    kind: z.enum(['words', 'maths', 'binding', 'address']),
    snippet: z.string(),
    match: described(z.object({ start: z.number(), end: z.number() }), 'Its place in the snippet.'),
    page: described(pageLink, 'The oldest page that shows it.'),
  }),
);

const finding = named(
  'Finding',
  z.object({
    kind: z.enum(Object.keys(FINDING_KINDS) as FindingKind[]),
    message: z.string(),
    where: described(z.string(), 'The names of the components that lead to it.'),
    asset: described(z.string(), 'The section that holds it, or else the page itself.'),
    node: z.nullable(z.string()),
    page: pageLink,
  }),
);

const usage = named(
  'Usage',
  z.extend(assetSummary, {
    path: z.optional(z.string()),
    is_template: z.optional(z.boolean()),
    how: described(
      z.optional(z.array(z.enum(['shows', 'links', 'contains', 'relates', 'drawn']))),
      'Whether it shows the thing, links to it, has it as content or as related, or is drawn by it.',
    ),
  }),
);

const usages = z.extend(pageOf(usage), {
  is_partial: described(z.optional(z.boolean()), 'There are more pages than were counted.'),
  drafts: described(
    z.optional(z.array(z.string())),
    'For an uploaded item, the titles of the other open drafts that have put it somewhere.',
  ),
});

export type Usage = z.infer<typeof usage>;
export type Usages = z.infer<typeof usages>;
export type ReportedFinding = z.infer<typeof finding>;
export type PageLink = z.infer<typeof pageLink>;
export type FoundHit = z.infer<typeof hit>;

export const searchOperations = {
  /** Lists every place where a text stands, by the title of its page and then in reading order. */
  findText: {
    ...staffRead,
    path: '/v1/search',
    input: z.object({
      text: z.string(),
      ...searchOptions,
      stop_at: described(
        z.optional(hitCount),
        'Stops looking past this many hits, so that a common word is as quick as a rare one.',
      ),
      ...onePage,
      per_page: z.optional(hitCount),
    }),
    output: z.object({
      results: z.array(hit),
      total: z.number(),
      is_partial: described(
        z.boolean(),
        `There are more than ${MAX_HITS} or \`stop_at\`, and only some are counted.`,
      ),
      has_catalogue: described(z.boolean(), 'If false, no words are found in settings.'),
      pagination,
    }),
  },
  /**
   * Replaces a text in a new draft, or in the one that the request names. It never changes what is
   * live.
   */
  replaceText: {
    ...contentWrite,
    path: '/v1/replace',
    headers: { request_key: 'Idempotency-Key' },
    input: z.object({
      find: z.string(),
      replace: z.string(),
      ...searchOptions,
      only: described(
        z.optional(z.array(z.object({ id, asset: id }))),
        'The hits to replace, as a search with the same options gave them. Without it, all are.',
      ),
      draft: described(z.optional(id), 'An open draft to add the changes to.'),
      request_key: z.optional(id),
    }),
    output: z.object({
      draft,
      replaced: z.number(),
      missed: described(z.number(), 'How many of `only` have changed since, and were left.'),
    }),
  },
  /** Lists the pages that use a page, a section or an uploaded item, oldest first. */
  listUsages: {
    ...staffRead,
    path: '/v1/assets/{id}/usages',
    input: z.object({ id, ...onePage }),
    output: usages,
  },
  /** Lists the pages that use a theme. */
  listThemeUsages: {
    ...staffRead,
    path: '/v1/themes/{id}/usages',
    input: z.object({ id, ...onePage }),
    output: usages,
  },
  /** Lists the pages that use a component. */
  listComponentUsages: {
    ...staffRead,
    path: '/v1/components/{id}/usages',
    input: z.object({ id, app: z.optional(id), ...onePage }),
    output: usages,
  },
  /** Lists the faults on the app's pages that are not Deleted, oldest page first. */
  readContentReport: {
    ...staffRead,
    path: '/v1/content_report',
    input: z.object({
      app: z.optional(id),
      page: described(
        onePage.page,
        'Checks one batch of pages in place of all. `pagination` then counts pages, not findings.',
      ),
      only: described(
        z.optional(z.string()),
        'The ids of the only pages to check, between commas.',
      ),
      host_scopes: described(
        z.optional(z.string()),
        'The names of the scopes that the host adds itself, between commas. They are taken on trust.',
      ),
    }),
    output: z.object({ results: z.array(finding), has_catalogue: z.boolean(), pagination }),
  },
} as const satisfies Record<string, Operation>;

export const catalogueOperations = {
  /** Stores the host's component definitions, in place of those that the app had. */
  saveCatalogue: {
    ...staffWrite,
    method: 'PUT',
    access: ['content.edit'],
    path: '/v1/catalogue',
    input: z.object({ app: z.optional(id), components: z.array(json) }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
