import { findDemoUser } from './users.ts';

const STORAGE_KEY = 'demo-user';

const asked = new URLSearchParams(location.search).get('as');
if (asked !== null) sessionStorage.setItem(STORAGE_KEY, asked);

/** Kept per tab, so that one browser can be an editor and a pupil side by side. */
export const currentUser = findDemoUser(sessionStorage.getItem(STORAGE_KEY));

let token: string | undefined;

export async function getToken(again?: { refresh: true }): Promise<string | null> {
  if (!currentUser) return null;
  if (again?.refresh) token = undefined;
  token ??= await signIn();
  return token;
}

async function signIn(): Promise<string> {
  const body = JSON.stringify({ user: currentUser });
  const response = await fetch('/demo/sign-in', { method: 'POST', body });
  return (await response.json()).token;
}

/** Reloads the page as another user, or as a pupil. */
export function switchUser(user: string) {
  sessionStorage.setItem(STORAGE_KEY, user);
  const url = new URL(location.href);
  url.searchParams.delete('as');
  history.replaceState(history.state, '', url);
  location.reload();
}
