import * as z from 'zod/mini';
import { nodeSketch } from '../model-schemas.ts';
import { contentWrite, noReply, type Operation, staffRead, staffWrite } from '../operation.ts';
import { pageNumber, pagination } from '../paging.ts';
import { described, id, named } from '../schema.ts';

const subtree = named(
  'Subtree',
  z.object({
    id: z.string(),
    title: z.string(),
    description: z.string(),
    tags: z.array(z.string()),
    product_id: described(z.string(), 'Blank for an entry that belongs to no one app.'),
    root_component: z.string(),
    tree: nodeSketch,
    created_by: described(z.string(), "The creator's name."),
    created_id: z.string(),
    create_date: z.string(),
    updated_id: z.string(),
    updated_date: z.string(),
    downloads: z.number(),
  }),
);

/** An entry of the library. One with the tag `preset` is a preset. */
export type Subtree = z.infer<typeof subtree>;

const text = z.optional(z.string());

/** `tags` are joined by commas, and `tree` is JSON. */
const form = {
  title: z.string(),
  description: z.string(),
  product_id: text,
  tags: z.string(),
  root_component: z.string(),
  treehash: z.string(),
  tree: z.string(),
};

/** The overlay reads nothing from the answer to a write, so a host's own backend may leave it out. */
const writeReply = z.object({ subtree: z.optional(subtree) });

export const libraryOperations = {
  /**
   * Searches the library by `text`, `tags` or both, and answers 404 if nothing is found. Presets
   * are found only with the tag `preset`.
   */
  searchSubtrees: {
    ...staffRead,
    path: '/v1/subtrees/',
    input: z.object({
      text,
      tags: text,
      product_id: text,
      root_component: text,
      per_page: z.optional(pageNumber),
      page: z.optional(pageNumber),
    }),
    output: z.object({
      results: z.array(subtree),
      pagination,
      has_more: described(
        z.optional(z.boolean()),
        'More entries match than were ranked and counted.',
      ),
    }),
  },
  /** Reads an entry of the library. */
  readSubtree: {
    ...staffRead,
    path: '/v1/subtrees/{id}',
    input: z.object({ id }),
    output: z.object({ subtree }),
  },
  /**
   * Adds an entry, or answers 400 for bad input or a duplicate. `tags` are joined by commas, `tree`
   * is JSON, and `product_id` may be blank. The bundled server works out `treehash` again.
   */
  createSubtree: {
    ...contentWrite,
    path: '/v1/subtrees/',
    isForm: true,
    input: z.object(form),
    output: writeReply,
  },
  /** Changes an entry, with the fields of `createSubtree`. Only its creator may. */
  updateSubtree: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/subtrees/{id}',
    isForm: true,
    input: z.object({ id, ...form }),
    output: writeReply,
  },
  /**
   * Counts one import, use or copy of an entry. The overlay sends cookies with it, and only logs a
   * failure.
   */
  logSubtreeDownload: {
    ...staffWrite,
    path: '/v1/subtrees/log-download/{id}',
    withCredentials: true,
    input: z.object({ id }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
