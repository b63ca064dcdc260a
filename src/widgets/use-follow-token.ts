import { atom, useAtomValue } from 'jotai';
import { pageAtom } from '../editing/atoms.ts';
import { followToken } from '../model/theme-properties.ts';

export const pageTokensAtom = atom((get) => get(pageAtom)?.tokens);

/** Follows a token's name to its value: through the page's themes, then the host's own variables. */
export function useFollowToken(): (css: string) => string {
  const tokens = useAtomValue(pageTokensAtom) ?? [];
  return (css) => {
    const value = followToken(css, tokens).trim();
    if (!value.startsWith('$')) return value;
    return getComputedStyle(document.body).getPropertyValue(`--${value.slice(1)}`) || value;
  };
}
