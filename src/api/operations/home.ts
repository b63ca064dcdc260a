import * as z from 'zod/mini';
import { EXPIRY_WARNING_DAYS } from '../../model/checks/check-page.ts';
import { type Operation, staffRead } from '../operation.ts';
import { described, id } from '../schema.ts';
import { person } from './access.ts';
import { pin } from './comments.ts';
import { draft } from './drafts.ts';

const page = z.object({ id: z.string(), title: z.string(), path: z.string() });

/** The first of a list, and how many there are in all. */
const some = <Row extends z.ZodMiniType>(row: Row) =>
  z.object({ results: z.array(row), total: z.number() });

const home = z.object({
  reviews: described(some(draft), "The drafts that wait for the caller's review."),
  drafts: described(some(draft), 'The open drafts that the caller started or wrote in.'),
  comments: described(
    some(
      z.object({
        id: described(z.string(), 'Of the first comment in the conversation.'),
        is_assigned: z.boolean(),
        is_mentioned: z.boolean(),
        user: person,
        note: z.string(),
        date: z.string(),
        pin: z.nullable(pin),
        page,
        draft: described(
          z.nullable(z.string()),
          'The draft that the page is in, if it is not live.',
        ),
      }),
    ),
    'The conversations that are assigned to the caller, or have a mention that is not dismissed.',
  ),
  scheduled: some(draft),
  dates: described(
    some(
      z.object({
        page,
        section: described(z.nullable(z.string()), 'Its title, if the date is one of a section.'),
        change: z.enum(['opens', 'expires']),
        day: z.string(),
      }),
    ),
    `What is Active and has its first day to come, or its last within ${EXPIRY_WARNING_DAYS} days. The nearest first.`,
  ),
  recent: described(z.array(page), 'The pages that the caller last opened or changed.'),
  changes: described(
    z.array(
      z.object({
        page,
        user: person,
        date: z.string(),
        fields: z.array(z.string()),
        is_in_draft: z.boolean(),
      }),
    ),
    'Who has lately changed which page, live or in the draft of the request. With no `fields`, they created it.',
  ),
});

export type Home = z.infer<typeof home>;
export type HomePage = z.infer<typeof page>;

const inApp = z.object({ app: z.optional(id) });

export const homeOperations = {
  /** Reads all that Home shows to the caller. */
  readHome: { ...staffRead, path: '/v1/home', input: inApp, output: home },
  /**
   * Counts the caller's reviews, mentions and assignments, and their drafts that were sent back or
   * whose schedule stopped.
   */
  countWaiting: {
    ...staffRead,
    path: '/v1/home/count',
    input: inApp,
    output: z.object({ count: z.number() }),
  },
} as const satisfies Record<string, Operation>;
