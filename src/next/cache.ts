// Pupils' reads are kept in Next's data cache, under tags that the content webhook ends.
import { revalidateTag } from 'next/cache';
import { matchRoute } from '../model/index.ts';
import { readContentMessage } from '../model/pages/content-message.ts';
import { asSlug } from '../model/pages/route-paths.ts';

const EVERYTHING = 'acetate';
/** Scopes' data is shared between pages, so any change ends it. */
export const SCOPES_TAG = 'acetate:scopes';
/** Next takes tags of up to 256 characters. */
const MAX_NAME_LENGTH = 200;

/** All spellings of a path share a tag, and so do the routes that name one id. */
export function tagOf(path: string): string {
  const route = matchRoute(path);
  const name = route?.kind === 'slug-or-id' ? route.name : route?.id;
  const key = name ?? (route?.kind === 'template' ? `/${route.subtype}` : '');
  const spelt = encodeURIComponent(asSlug(key));
  return `acetate:page:${spelt.slice(0, MAX_NAME_LENGTH)}`;
}

export const fetchFresh = (url: string, init?: RequestInit) =>
  fetch(url, { ...init, cache: 'no-store' });

/**
 * Next gives out an expired reply while it asks for a new one, and for ever if that is a 404. It also
 * forgets at a restart which tags had ended. So a reply that is too old, older than this process
 * or of no known age is passed over.
 */
export async function fetchKept(url: string, tag: string, maxAge: number): Promise<Response> {
  const kept = await fetch(url, { next: { tags: [EVERYTHING, tag], revalidate: maxAge } });
  // The header is in whole seconds.
  const readBy = Date.parse(kept.headers.get('Date') ?? '') + 1000;
  const isRecent = readBy >= Math.max(Date.now() - maxAge * 1000, performance.timeOrigin);
  return isRecent ? kept : fetchFresh(url);
}

export async function answerWebhook(request: Request, secret?: string): Promise<Response> {
  if (!secret) return new Response('The site has been given no webhookSecret.', { status: 501 });
  const message = await readContentMessage(request, secret);
  if (!message) return new Response('The signature is wrong, or too old.', { status: 401 });

  const tags = message.all_paths ? [EVERYTHING] : [SCOPES_TAG, ...message.paths.map(tagOf)];
  for (const tag of new Set(tags)) revalidateTag(tag);
  return new Response(null, { status: 204 });
}
