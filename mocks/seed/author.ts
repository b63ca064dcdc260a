import type { User } from 'acetate-editor/server';
import { DEMO_USERS, type DemoUser } from '../app/users.ts';

/** A member of the demo's staff, as the server credits work to them. */
export const author = (id: DemoUser): User => ({
  id,
  username: id,
  full_name: DEMO_USERS[id].name,
});
