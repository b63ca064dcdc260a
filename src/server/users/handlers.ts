import type { Handlers } from '../handler.ts';
import { readPermissions } from './permissions.ts';

export const userHandlers = {
  readUser: async (_, { user }) => ({ user }),
  readPermissions: async (_, { db, user }) => ({ permissions: await readPermissions(db, user.id) }),
} satisfies Partial<Handlers>;
