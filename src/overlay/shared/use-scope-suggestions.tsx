import { type KeyboardEvent, useState } from 'react';
import { type Json, listScopePaths } from '../../model/index.ts';
import { useScopes } from '../state/editing/use-scopes.ts';
import { Floating } from '../ui/Floating.tsx';
import { Listbox, useListbox } from '../ui/Listbox.tsx';
import { matchesSearch } from '../ui/matches-search.ts';

const MAX_SUGGESTIONS = 50;

/** A binding that is open at some editor's caret. */
interface OpenBinding<Anchor> {
  anchor: Anchor;
  /** What follows the `{{` so far. */
  typed: string;
}

/** The scope paths that could finish the binding last given to `offer`, whatever edits the text. */
export function useScopeSuggestions<Anchor extends Element>(
  complete: (path: string, anchor: Anchor) => void,
) {
  const scopes = useScopes();
  const [open, offer] = useState<OpenBinding<Anchor>>();

  const rank = (path: string) => Number(path.startsWith(open?.typed || 'asset'));
  const options = open
    ? listScopePaths(scopes)
        .filter(({ path }) => matchesSearch(open.typed, path))
        .sort((a, b) => rank(b.path) - rank(a.path))
        .slice(0, MAX_SUGGESTIONS)
        .map(({ path, value }) => ({
          key: path,
          label: path,
          detail: preview(value),
          run() {
            offer(undefined);
            complete(path, open.anchor);
          },
        }))
    : [];
  const { field, list } = useListbox(options, open?.typed ?? '', (option) => option.run());

  return {
    offer,
    field: {
      ...field,
      onKeyDown(event: KeyboardEvent) {
        if (options.length === 0) return;
        if (event.key === 'Escape') event.stopPropagation();
        if (/^(Escape|Tab|Home|End|ArrowLeft|ArrowRight)$/.test(event.key)) offer(undefined);
        field.onKeyDown(event);
      },
      onBlurCapture: () => offer(undefined),
      onPointerDown: () => offer(undefined),
    },
    popup: open && options.length > 0 && (
      <Floating anchor={open.anchor} className="suggestions">
        <Listbox label="Page data" {...list} />
      </Floating>
    ),
  };
}

function preview(value: Json): string {
  return Array.isArray(value) ? `a list of ${value.length}` : String(value ?? '');
}
