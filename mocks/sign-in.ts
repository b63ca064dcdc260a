import { ApiError, readJsonBody } from 'acetate-editor/server';
import type { Handler } from 'hono';
import { SignJWT } from 'jose';
import { DEMO_USERS, type DemoUser, findDemoUser } from './app/users.ts';

/** What a host's own sign-in does for a member of staff. */
export function signToken(user: DemoUser, secret: string): Promise<string> {
  return new SignJWT({ name: DEMO_USERS[user].name, preferred_username: user })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(user)
    .setExpirationTime('30d')
    .sign(new TextEncoder().encode(secret));
}

/** Answers `{ user }` with a token. There is no password, so the demo listens on loopback only. */
export function signIn(secret: string): Handler {
  return async (context) => {
    const user = findDemoUser((await readJsonBody(context.req)).user);
    if (!user)
      throw new ApiError(400, `user must be one of: ${Object.keys(DEMO_USERS).join(', ')}.`);
    return context.json({ token: await signToken(user, secret) });
  };
}
