import * as z from 'zod/mini';
import { noInput, noReply, type Operation, staffRead, staffWrite } from '../operation.ts';
import { id } from '../schema.ts';
import { person } from './access.ts';

/** Tells that a write has been stored. It carries no content: a listener reads what concerns it. */
export interface TeamEvent {
  operation: string;
  /** For saved edits, each asset's new version. Without it, anything may have changed. */
  versions?: Record<string, number>;
  /** The draft in which it was made. Nothing has then changed outside that draft. */
  draft?: string;
  /** For presence, the pages that someone has come to or left. */
  pages?: string[];
  /** In a stream's first event, which tells of no write: for how long before it there was none. */
  quiet_ms?: number;
}

export const teamOperations = {
  /** Opens a stream of server-sent events, with one for each stored write. */
  streamEvents: {
    ...staffRead,
    path: '/v1/events',
    isStream: true,
    input: noInput,
    output: noReply,
  },
  /** Says which page a tab is on, or with null that it has left, and answers who else is there. */
  announcePresence: {
    ...staffWrite,
    path: '/v1/presence',
    input: z.object({ tab: id, page: z.nullable(id) }),
    output: z.object({ colleagues: z.array(person) }),
  },
} as const satisfies Record<string, Operation>;
