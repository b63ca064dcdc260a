import * as z from 'zod/mini';
import { noInput, type Operation, staffRead } from '../operation.ts';
import { maybePaged, onePage } from '../paging.ts';
import { id, jsonObject, named } from '../schema.ts';

const user = z.object({ id, username: z.string(), full_name: z.string() });

/** A member of staff. */
export type User = z.infer<typeof user>;

const userGroup = named(
  'UserGroup',
  z.object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    is_system_defined: z.boolean(),
    team: z.nullable(z.object({ name: z.string() })),
  }),
);

export type UserGroup = z.infer<typeof userGroup>;

export const userOperations = {
  /** Says who the caller is. */
  readUser: {
    ...staffRead,
    path: '/v1/users/me',
    input: noInput,
    output: z.object({ user }),
  },
  /** Reads the caller's permissions, as a map by name. */
  readPermissions: {
    ...staffRead,
    path: '/v1/users/me/permissions',
    input: noInput,
    output: z.object({ permissions: jsonObject }),
  },
  /** Lists the caller's groups, with their teams. */
  listUserGroups: {
    ...staffRead,
    path: '/v1/users/me/groups',
    input: z.object(onePage),
    output: z.object({ results: z.array(userGroup), ...maybePaged }),
  },
} as const satisfies Record<string, Operation>;
