import { type KeyboardEvent, type SyntheticEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { useScopes } from '../editing/use-scopes.ts';
import { completeBinding, type Json, listScopePaths, openBinding } from '../model/index.ts';
import { Floating } from '../ui/Floating.tsx';
import { Listbox, useListbox } from '../ui/Listbox.tsx';
import { matchesSearch } from '../ui/matches-search.ts';

const MAX_SUGGESTIONS = 50;

type TextField = HTMLInputElement | HTMLTextAreaElement;

/**
 * Offers the page's scope paths once `{{` has been typed. Spread `field` on the input,
 * and draw `popup` beside it.
 */
export function useScopeCompletion(setText: (text: string) => void) {
  const scopes = useScopes();
  const [open, setOpen] = useState<{ input: TextField; typed: string }>();

  function complete(input: TextField, path: string) {
    const { text, caret } = completeBinding(input.value, input.selectionStart ?? 0, path);
    flushSync(() => {
      setText(text);
      setOpen(undefined);
    });
    input.setSelectionRange(caret, caret);
  }

  const options = open
    ? listScopePaths(scopes)
        .filter(({ path }) => matchesSearch(open.typed, path))
        .sort(
          (a, b) =>
            Number(b.path.startsWith(open.typed || 'asset')) -
            Number(a.path.startsWith(open.typed || 'asset')),
        )
        .slice(0, MAX_SUGGESTIONS)
        .map(({ path, value }) => ({
          key: path,
          label: path,
          detail: preview(value),
          run: () => complete(open.input, path),
        }))
    : [];
  const { field, list } = useListbox(options, open?.typed ?? '', (option) => option.run());

  return {
    field: {
      ...field,
      onInput({ currentTarget: input }: SyntheticEvent<TextField>) {
        const typed = openBinding(input.value, input.selectionStart ?? 0);
        setOpen(typed === undefined ? undefined : { input, typed });
      },
      onKeyDown(event: KeyboardEvent) {
        if (options.length === 0) return;
        if (event.key === 'Escape') event.stopPropagation();
        if (/^(Escape|Tab|Home|End|ArrowLeft|ArrowRight)$/.test(event.key)) setOpen(undefined);
        field.onKeyDown(event);
      },
      onBlurCapture: () => setOpen(undefined),
      onPointerDown: () => setOpen(undefined),
    },
    popup: open && options.length > 0 && (
      <Floating anchor={open.input} className="suggestions">
        <Listbox label="Page data" {...list} />
      </Floating>
    ),
  };
}

function preview(value: Json): string {
  return Array.isArray(value) ? `a list of ${value.length}` : String(value ?? '');
}
