// The overlay's build puts this module's result in its place, so browsers download no schemas.
import type { Operation } from './operation.ts';
import { type OperationName, operations } from './table.ts';

/** What a client has to know of an operation. */
export interface Call extends Pick<Operation, 'method' | 'path' | 'headers' | 'access' | 'kind'> {
  /** The fields that a reply must have. */
  replyFields: string[];
}

const toCall = ({ method, path, headers, access, kind, output }: Operation): Call => ({
  method,
  path,
  headers,
  access,
  kind,
  replyFields: Object.keys(output.shape).filter(
    (field) => output.shape[field]?.def.type !== 'optional',
  ),
});

export const calls = Object.fromEntries(
  Object.entries(operations).map(([name, operation]) => [name, toCall(operation)]),
) as Record<OperationName, Call>;
