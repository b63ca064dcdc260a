import * as z from 'zod/mini';
import { type Operation, staffRead } from '../operation.ts';
import { id } from '../schema.ts';

export const helpOperations = {
  /** Reads the help page of a tool or a panel. */
  readHelp: {
    ...staffRead,
    path: '/v1/docs/{group}/{item}',
    input: z.object({ group: id, item: id }),
    output: z.object({ markdown: z.string() }),
  },
} as const satisfies Record<string, Operation>;
