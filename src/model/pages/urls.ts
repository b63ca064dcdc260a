import { textOf } from '../json/json.ts';

/** Splits a URL, absolute or starting at `/`, into the path and the query's values. */
export function splitUrl(url: string): { path: string; query: Record<string, string> } {
  // A leading `//` in a path would otherwise read as a host name.
  const { pathname, searchParams } = new URL(url.replace(/^\/+/, '/'), 'http://host');
  return { path: pathname, query: Object.fromEntries(searchParams) };
}

/** `?a=1&b=2`, leaving out absent values; empty when none is left. */
export function toQueryString(values: Readonly<Record<string, unknown>>): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && value !== null) query.set(key, textOf(value));
  }
  const text = query.toString();
  return text && `?${text}`;
}

const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];

export const UNSAFE_URL = 'A link must lead to a web page, an email address or a phone number.';

/** Whether a link leads to a page, an address or a number. `javascript:` and `data:` do not. */
export function isSafeUrl(url: string): boolean {
  try {
    return SAFE_PROTOCOLS.includes(new URL(url, 'https://host').protocol);
  } catch {
    return false;
  }
}

/** `text` without its percent escapes, or as it is if one of them is malformed. */
export function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
