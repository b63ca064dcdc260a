import * as z from 'zod/mini';
import { MAX_TREE_NODES } from '../../model/index.ts';
import { asset } from '../model-schemas.ts';
import { type Operation, staffRead } from '../operation.ts';
import { described, id, named } from '../schema.ts';

const pageChange = named(
  'PageChange',
  z.object({
    id: z.string(),
    user: z.object({ id: z.string(), full_name: z.string() }),
    start_date_utc: described(z.string(), 'The time of its first save.'),
    create_date_utc: described(z.string(), 'The time of its last save.'),
    before: described(z.array(asset), 'As `after`, less the assets that the change made.'),
    after: described(z.array(asset), 'What it wrote, and the sections that it listed or dropped.'),
  }),
);

/** One thing that someone did to a page or its sections. It may have taken several saves. */
export type PageChange = z.infer<typeof pageChange>;

const move = named(
  'Move',
  z.object({
    id: z.string(),
    direction: described(z.enum(['to', 'from']), 'Whether it is in `place` now, or has left it.'),
    place: z.object({ id: z.string(), title: z.string() }),
  }),
);

export const historyOperations = {
  /**
   * Lists the changes to a page and its sections. On a backend without this call, Page History
   * points to Versions.
   */
  readPageHistory: {
    ...staffRead,
    path: '/v1/assets/{id}/history',
    input: z.object({ id, from: described(z.optional(id), "An earlier reply's `earlier`.") }),
    output: z.object({
      results: described(z.array(pageChange), 'Newest first.'),
      earlier: described(z.optional(z.string()), 'The id of the next older change, if any.'),
      other_pages: described(
        z.record(z.string(), z.number()),
        'For each shared section that the page lists or has listed, how many other pages list it.',
      ),
    }),
  },
  /**
   * Says where some nodes and sections have gone or come from since a given time. It writes
   * nothing.
   */
  traceMoves: {
    ...staffRead,
    method: 'POST',
    path: '/v1/assets/{id}/moves',
    input: z.object({
      id,
      ids: described(
        z.array(z.string().check(z.maxLength(500))).check(z.maxLength(MAX_TREE_NODES)),
        'Lasting ids of nodes, and ids of sections.',
      ),
      since: z.iso.datetime().check(z.regex(/^[2-9]/, 'expected a time from the year 2000 on')),
    }),
    output: z.object({ moves: z.array(move) }),
  },
} as const satisfies Record<string, Operation>;
