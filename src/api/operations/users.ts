import * as z from 'zod/mini';
import type { JsonObject } from '../../model/index.ts';
import { id, noInput, type Operation, record } from '../operation.ts';

const user = z.object({ id, username: z.string(), full_name: z.string() });

/** A member of staff. */
export type User = z.infer<typeof user>;

export const userOperations = {
  readUser: {
    method: 'GET',
    path: '/v1/users/me',
    access: 'staff',
    kind: 'read',
    input: noInput,
    output: z.object({ user }),
  },
  readPermissions: {
    method: 'GET',
    path: '/v1/users/me/permissions',
    access: 'staff',
    kind: 'read',
    input: noInput,
    output: z.object({ permissions: record<JsonObject>() }),
  },
} as const satisfies Record<string, Operation>;
