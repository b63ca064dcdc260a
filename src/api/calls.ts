// The overlay's build puts this module's result in its place, so browsers download no schemas.
import type { Operation } from './operation.ts';
import { type OperationName, operations } from './table.ts';

/** What a client has to know of an operation. */
export interface Call extends Omit<Operation, 'input' | 'output'> {
  /** The fields that a reply must have. */
  replyFields: string[];
}

const toCall = ({ input: _, output, ...call }: Operation): Call => ({
  ...call,
  replyFields: Object.keys(output.shape).filter(
    (field) => output.shape[field]?.def.type !== 'optional',
  ),
});

export const calls = Object.fromEntries(
  Object.entries(operations).map(([name, operation]) => [name, toCall(operation)]),
) as Record<OperationName, Call>;
