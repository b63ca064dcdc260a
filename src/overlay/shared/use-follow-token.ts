import { atom, useAtomValue } from 'jotai';
import { resolveValue, valuesOf } from '../../model/themes/token-references.ts';
import { pageAtom } from '../state/editing/atoms.ts';
import { hostValueOf } from './host-value-of.ts';

export const pageTokensAtom = atom((get) => get(pageAtom)?.tokens);

const pageValuesAtom = atom((get) => valuesOf(get(pageTokensAtom) ?? []));

/** Follows a token's name to its value: through the page's themes, then the host's own variables. */
export function useFollowToken(): (css: string) => string {
  const values = useAtomValue(pageValuesAtom);
  return (css) => followToken(css, values);
}

export function followToken(css: string, values: ReadonlyMap<string, string>): string {
  const value = resolveValue(css, values);
  return (value.startsWith('$') && hostValueOf(value)) || value;
}
