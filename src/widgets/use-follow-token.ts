import { atom, useAtomValue } from 'jotai';
import { pageAtom } from '../editing/atoms.ts';
import { resolveValue, valuesOf } from '../model/token-references.ts';

export const pageTokensAtom = atom((get) => get(pageAtom)?.tokens);

const pageValuesAtom = atom((get) => valuesOf(get(pageTokensAtom) ?? []));

/** What the host's own style sheets give a token, if anything. */
export const hostValueOf = (tokenName: string) =>
  getComputedStyle(document.body).getPropertyValue(`--${tokenName.slice(1)}`);

/** Follows a token's name to its value: through the page's themes, then the host's own variables. */
export function useFollowToken(): (css: string) => string {
  const values = useAtomValue(pageValuesAtom);
  return (css) => followToken(css, values);
}

export function followToken(css: string, values: ReadonlyMap<string, string>): string {
  const value = resolveValue(css, values);
  return (value.startsWith('$') && hostValueOf(value)) || value;
}
