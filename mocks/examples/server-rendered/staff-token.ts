import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';

/** Stands in for a site's own sign-in: `?as=editor` starts a session, and a pupil has no token. */
export async function staffToken(context: Context, apiUrl: string): Promise<string | undefined> {
  const user = context.req.query('as');
  if (user === undefined) return getCookie(context, 'staff');

  const reply = await fetch(`${apiUrl}/demo/sign-in`, {
    method: 'POST',
    body: JSON.stringify({ user }),
  });
  const { token = '' } = await reply.json();
  setCookie(context, 'staff', token, { httpOnly: true, sameSite: 'Lax' });
  return token;
}
