import type { SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { completeBinding, openBinding } from '../../model/index.ts';
import { useScopeSuggestions } from './use-scope-suggestions.tsx';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/**
 * Offers the page's scope paths once `{{` has been typed. Spread `field` on the input,
 * and draw `popup` beside it.
 */
export function useScopeCompletion(setText: (text: string) => void) {
  const { offer, field, popup } = useScopeSuggestions(complete);

  function complete(path: string, input: TextField) {
    const { text, caret } = completeBinding(input.value, input.selectionStart ?? 0, path);
    flushSync(() => setText(text));
    input.setSelectionRange(caret, caret);
  }

  function onInput({ currentTarget: input }: SyntheticEvent<TextField>) {
    const typed = openBinding(input.value, input.selectionStart ?? 0);
    offer(typed === undefined ? undefined : { anchor: input, typed });
  }

  return { field: { ...field, onInput }, popup };
}
