import { isSafeUrl, UNSAFE_URL } from '../../model/index.ts';

/** `logo@2x.png` is a picture. */
const EMAIL = /^[^\s@/:]+@(?!\dx\.)[^\s@/]+\.\p{L}{2,}$/u;
const SITE_OR_FILE = /^([\p{L}\p{M}\d-]+\.)+\p{L}[\p{L}\p{M}]+(?=(:\d+)?([/?#]|$))/u;
const SURELY_A_SITE = /^www\.|\.(com|org|net|edu|gov)$|\.(com?|org|ac|edu|gov|sch)\.[a-z]{2}$/i;

/**
 * What someone typed as the address of a link or a picture. Left alone, `www.nasa.gov` would lead to
 * a path of that name on this site. `main.py` could be a site or a file, so that is asked.
 */
export function readAddress(typed: string): { value: string } | { error: string } {
  const address = typed.trim();
  if (EMAIL.test(address)) return { value: `mailto:${address}` };
  const [name] = SITE_OR_FILE.exec(address) ?? [];
  if (name && SURELY_A_SITE.test(name)) return { value: `https://${address}` };
  if (name) return { error: 'Start with https:// for another site, or with / for this one.' };
  // What is no address yet, such as `https://`, runs nothing and may be finished.
  return URL.canParse(address) && !isSafeUrl(address) ? { error: UNSAFE_URL } : { value: address };
}
