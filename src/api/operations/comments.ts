import * as z from 'zod/mini';
import { noReply, type Operation, staffRead, staffWrite } from '../operation.ts';
import { pageNumber, pagination } from '../paging.ts';
import { described, id, named } from '../schema.ts';
import { person } from './access.ts';
import { titled } from './curriculum.ts';

export const pin = z.object({
  section: id,
  node: id,
  label: described(
    z.string().check(z.maxLength(1000)),
    'What the node was called, for when it is gone.',
  ),
});

export type Pin = z.infer<typeof pin>;

/** A backend without conversations leaves out what is optional here. */
const message = z.object({
  id: z.string(),
  note: z.string(),
  created: z.object({
    datetime: z.string(),
    last_name: z.string(),
    full_name: z.optional(z.string()),
    user_id: z.optional(z.string()),
  }),
  edit_date: z.optional(z.nullable(z.string())),
  mentions: described(z.optional(z.array(person)), 'Those whom the note names after an `@`.'),
});

/** A comment or a reply. */
export type Message = z.infer<typeof message>;

const comment = named(
  'Comment',
  z.object({
    ...message.shape,
    is_completed: z.boolean(),
    pin: z.optional(z.nullable(pin)),
    assignee: z.optional(z.nullable(person)),
    replies: described(z.optional(z.array(message)), 'The oldest first.'),
    written_on: described(
      z.optional(titled),
      'Another page, if it was pinned there to a section that this one shows too.',
    ),
  }),
);

export type Comment = z.infer<typeof comment>;

const commentReply = z.object({ comment });

export const commentOperations = {
  /** Lists the comments on an asset, with their replies. */
  listComments: {
    ...staffRead,
    path: '/v1/assets/{id}/comments',
    input: z.object({ id, page: z.optional(pageNumber) }),
    output: z.object({
      results: described(z.array(comment), 'Open ones first, and among those the newest.'),
      pagination,
    }),
  },
  /** Adds a comment. The caller makes up `comment_id`, so sending it twice makes one comment. */
  createComment: {
    ...staffWrite,
    path: '/v1/assets/{id}/comments',
    input: z.object({
      id,
      comment_id: id,
      note: z.string(),
      pin: z.optional(pin),
      assignee_id: z.optional(id),
    }),
    output: commentReply,
  },
  /** Marks a comment as completed, or opens it again. */
  setCommentStatus: {
    ...staffWrite,
    method: 'PATCH',
    path: '/v1/comments/{id}',
    input: z.object({ id, is_completed: z.boolean() }),
    output: commentReply,
  },
  /** Adds a reply to the conversation that `id` belongs to, and answers the whole conversation. */
  replyToComment: {
    ...staffWrite,
    path: '/v1/comments/{id}/replies',
    input: z.object({ id, comment_id: id, note: z.string() }),
    output: commentReply,
  },
  /** Changes a comment or a reply, and answers the whole conversation. Only its writer may. */
  editComment: {
    ...staffWrite,
    path: '/v1/comments/{id}/note',
    input: z.object({ id, note: z.string() }),
    output: commentReply,
  },
  /** Assigns a conversation to a colleague, or with null to nobody. */
  assignComment: {
    ...staffWrite,
    path: '/v1/comments/{id}/assignee',
    input: z.object({ id, assignee_id: z.nullable(id) }),
    output: commentReply,
  },
  /** Takes the caller's mentions in a conversation off their Home. */
  dismissMentions: {
    ...staffWrite,
    path: '/v1/comments/{id}/seen',
    input: z.object({ id }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
