import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { Json } from '../../../model/index.ts';
import { revisionAtom } from '../../state/editing/atoms.ts';
import type { ValueControlProps } from './types.ts';

/** What a text means as a value, or nothing while it is half typed. */
export type Parse = (text: string) => { value: Json | undefined } | undefined;

/**
 * Lets a field own its text for as long as it has focus: no reply or refetch writes into it. Only the
 * editor's own undo, or taking a colleague's version, does. Spread the result on the input.
 */
export function useTypedText(
  { value, onChange }: Pick<ValueControlProps, 'value' | 'onChange'>,
  parse: Parse,
) {
  const revision = useAtomValue(revisionAtom);
  const stored = { revision, value, text: toText(value) };
  const [kept, setTyped] = useState<typeof stored>();
  const typed = kept?.revision === revision ? kept : stored;

  return {
    value: typed.text,
    onFocus: () => setTyped(stored),
    onBlur: () => setTyped(undefined),
    onChange({ target: { value: text } }: { target: { value: string } }) {
      const parsed = parse(text);
      setTyped({ revision, text, value: parsed ? parsed.value : typed.value });
      if (parsed) onChange({ from: typed.value, to: parsed.value, typing: true });
    },
  };
}

function toText(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
