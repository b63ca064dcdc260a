import * as z from 'zod/mini';
import type { JsonObject } from '../../model/index.ts';
import { id, noInput, type Operation, record, staffRead } from '../operation.ts';
import { maybePaged, onePage } from '../paging.ts';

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
    ...staffRead,
    path: '/v1/users/me',
    input: noInput,
    output: z.object({ user }),
  },
  readPermissions: {
    ...staffRead,
    path: '/v1/users/me/permissions',
    input: noInput,
    output: z.object({ permissions: record<JsonObject>() }),
  },
  listUserGroups: {
    ...staffRead,
    path: '/v1/users/me/groups',
    input: z.object(onePage),
    output: z.object({ results: z.array(record<UserGroup>()), ...maybePaged }),
  },
} as const satisfies Record<string, Operation>;
