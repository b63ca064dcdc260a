import * as z from 'zod/mini';
import { type Operation, staffRead, staffWrite } from '../operation.ts';
import { pageNumber, pagination } from '../paging.ts';
import { described, id, named } from '../schema.ts';

const pin = z.object({
  section: id,
  node: id,
  label: described(
    z.string().check(z.maxLength(1000)),
    'What the node was called, for when it is gone.',
  ),
});

export type Pin = z.infer<typeof pin>;

const comment = named(
  'Comment',
  z.object({
    id: z.string(),
    note: z.string(),
    is_completed: z.boolean(),
    created: z.object({
      datetime: z.string(),
      last_name: z.string(),
      full_name: z.optional(z.string()),
    }),
    pin: z.optional(z.nullable(pin)),
  }),
);

export type Comment = z.infer<typeof comment>;

const commentReply = z.object({ comment });

export const commentOperations = {
  listComments: {
    ...staffRead,
    path: '/v1/assets/{id}/comments',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({
      results: described(z.array(comment), 'Open ones first, and among those the newest.'),
      pagination,
    }),
  },
  /** The client makes `comment_id`, so sending twice makes one comment. */
  createComment: {
    ...staffWrite,
    path: '/v1/assets/{id}/comments',
    input: z.object({ id, comment_id: id, note: z.string(), pin: z.optional(pin) }),
    output: commentReply,
  },
  setCommentStatus: {
    ...staffWrite,
    method: 'PATCH',
    path: '/v1/comments/{id}',
    input: z.object({ id, is_completed: z.boolean() }),
    output: commentReply,
  },
} as const satisfies Record<string, Operation>;
