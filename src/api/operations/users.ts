import * as z from 'zod/mini';
import type { JsonObject } from '../../model/index.ts';
import { id, noInput, type Operation, type Pagination, record } from '../operation.ts';
import { onePage } from '../paging.ts';

const user = z.object({ id, username: z.string(), full_name: z.string() });

/** A member of staff. */
export type User = z.infer<typeof user>;

export interface UserGroup {
  id: string;
  name: string;
  description: string;
  is_system_defined: boolean;
  team: { name: string } | null;
}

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
  listUserGroups: {
    method: 'GET',
    path: '/v1/users/me/groups',
    access: 'staff',
    kind: 'read',
    input: z.object(onePage),
    output: z.object({
      results: z.array(record<UserGroup>()),
      pagination: z.optional(record<Pagination>()),
    }),
  },
} as const satisfies Record<string, Operation>;
