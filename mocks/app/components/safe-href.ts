import { isSafeUrl } from 'acetate-editor/runtime';

/** An editor's link as an `href`, or nothing when it is blank or could run a script. */
export function safeHref(url: unknown): string | undefined {
  return typeof url === 'string' && url !== '' && isSafeUrl(url) ? url : undefined;
}
