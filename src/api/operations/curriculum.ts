import * as z from 'zod/mini';
import { asset } from '../model-schemas.ts';
import { creation, type Operation, staffRead } from '../operation.ts';
import { onePage, pagination } from '../paging.ts';
import { described, id, wholeNumber } from '../schema.ts';

export const titled = z.object({ id: z.string(), title: z.string() });

/** A page, by no more than it takes to name it. */
export type Titled = z.infer<typeof titled>;

const made = {
  pages: described(z.array(asset).check(z.minLength(1)), 'What was made, the outermost first.'),
  parent: described(z.optional(asset), 'The page that now holds the first of them.'),
};

export const curriculumOperations = {
  /**
   * Lists the content of `parent` in order, or else whatever has `status_id`, or else the pages
   * that no page holds.
   */
  readBranch: {
    ...staffRead,
    path: '/v1/curriculum',
    input: z.object({
      app: z.optional(id),
      parent: z.optional(id),
      status_id: described(
        z.optional(wholeNumber(1, 6, 'expected the id of a status')),
        'It is ignored if `parent` is given.',
      ),
      ...onePage,
    }),
    output: z.object({
      results: z.array(
        z.object({
          asset,
          parents: described(z.array(titled), 'The pages that hold it, unless they are Deleted.'),
        }),
      ),
      parent: z.optional(asset),
      pagination,
    }),
  },
  /**
   * Makes a hidden page at the end of a page's content, with that page's language and media groups.
   */
  addPage: {
    ...creation,
    path: '/v1/pages/{id}/children',
    input: z.object({ id, request_key: z.optional(id), title: z.string(), subtype_id: z.int() }),
    output: z.object({
      ...made,
      taken_slug: described(
        z.optional(z.object({ slug: z.string(), holder: asset })),
        'The slug that the title would have given, if another asset has it.',
      ),
    }),
  },
  /** Copies a page with the pages beneath it. The copies are hidden, and link to each other. */
  duplicatePage: {
    ...creation,
    path: '/v1/pages/{id}/copies',
    input: z.object({
      id,
      request_key: z.optional(id),
      parent: described(z.optional(id), 'The page in which the copy follows its original.'),
    }),
    output: z.object({
      ...made,
      left_out: described(
        z.array(z.enum(['asset_theme', 'public_info'])),
        'The fields that the copies lack, since the caller may not set them.',
      ),
    }),
  },
} as const satisfies Record<string, Operation>;
