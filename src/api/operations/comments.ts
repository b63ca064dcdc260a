import * as z from 'zod/mini';
import {
  id,
  type Operation,
  type Pagination,
  pageNumber,
  record,
  staffRead,
  staffWrite,
} from '../operation.ts';

const pin = z.object({
  section: id,
  node: id,
  /** What the node was called, for when it is gone. */
  label: z.string().check(z.maxLength(1000)),
});

export type Pin = z.infer<typeof pin>;

export interface Comment {
  id: string;
  note: string;
  is_completed: boolean;
  created: { datetime: string; last_name: string; full_name?: string };
  pin?: Pin | null;
}

const commentReply = z.object({ comment: record<Comment>() });

export const commentOperations = {
  listComments: {
    ...staffRead,
    path: '/v1/assets/{id}/comments',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({
      /** Open ones first, and among those the newest. */
      results: z.array(record<Comment>()),
      pagination: record<Pagination>(),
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
