import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { isEqual, type Json } from '../../../model/index.ts';
import { revisionAtom } from '../../state/editing/atoms.ts';
import type { ValueControlProps } from './types.ts';

/** What a text means as a value, or why it cannot be stored. */
export type Reading = { value: Json | undefined } | { error: string };

interface Typed {
  revision: number;
  text: string;
  /** What the field last reported, or else found. */
  value: Json | undefined;
  /** The value from before this edit. */
  before: Json | undefined;
  error?: string;
  /** Once a refused text is left, the value that the form had then, which may lag behind typing. */
  left?: { value: Json | undefined };
}

/**
 * Lets a field own its text for as long as it has focus: no reply or refetch writes into it. Only the
 * editor's own undo, or taking a colleague's version, does. Spread `field` on the input.
 *
 * A text that `read` refuses puts back the value from before the edit, since 15 on the way to 150 was
 * never meant. It stays in the field with its `error` until it is mended or the value changes.
 */
export function useTypedText(
  { value, onChange }: Pick<ValueControlProps, 'value' | 'onChange'>,
  read: (text: string) => Reading,
) {
  const revision = useAtomValue(revisionAtom);
  const stored: Typed = { revision, value, before: value, text: toText(value) };
  const [kept, setTyped] = useState<Typed>();
  if (kept?.left && !isEqual(kept.left.value, value))
    setTyped(isEqual(kept.value, value) ? { ...kept, left: { value } } : undefined);
  const typed = kept?.revision === revision ? kept : stored;

  function report(to: Json | undefined) {
    if (!isEqual(typed.value, to)) onChange({ from: typed.value, to, typing: true });
  }

  function type(text: string) {
    // A stored value stands, even one that could not have been typed here.
    const isAsBefore = text !== '' && text === toText(typed.before);
    const reading = isAsBefore ? { value: typed.before } : read(text);
    const next = { value: typed.before, error: undefined, ...reading };
    setTyped({ ...typed, ...next, text });
    report(next.value);
  }

  return {
    error: typed.error,
    hasLeft: typed.left !== undefined,
    type,
    /** Puts back the value from before the edit, and answers whether that was another. */
    takeBack() {
      setTyped(undefined);
      const isChanged = !isEqual(typed.value, typed.before);
      // Not as typing, so that it is a step of its own and can be undone.
      if (isChanged) onChange({ from: typed.value, to: typed.before });
      return isChanged;
    },
    field: {
      value: typed.text,
      'data-refused': typed.error && true,
      onFocus: () => setTyped({ ...typed, left: undefined }),
      onBlur: () => setTyped((last) => (last?.error ? { ...last, left: { value } } : undefined)),
      onChange: ({ target }: { target: { value: string } }) => type(target.value),
    },
  };
}

/** Goes to the first refused text in a Save button's form or panel, and answers whether there is one. */
export function focusRefusedText(saveButton: Element | null): boolean {
  const form = saveButton?.closest('form, [data-panel]');
  const field = form?.querySelector<HTMLElement>('[data-refused]');
  field?.focus();
  return Boolean(field);
}

function toText(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
