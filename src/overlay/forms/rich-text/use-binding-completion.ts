import type { Editor } from '@tiptap/core';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { completeBinding, openBinding } from '../../../model/index.ts';
import { useScopeSuggestions } from '../../shared/use-scope-suggestions.tsx';

/** Completes `{{` in rich text. See `useScopeSuggestions` for what it answers. */
export function useBindingCompletion(editor: Editor) {
  const { offer, field, popup } = useScopeSuggestions((path) => {
    const { text, caret, start } = blockAtCaret(editor);
    const done = completeBinding(text, caret, path);
    const from = text.lastIndexOf('{{', caret - 2);
    const to = text.length - (done.text.length - done.caret);
    editor.view.dispatch(
      editor.state.tr.insertText(done.text.slice(from, done.caret), start + from, start + to),
    );
  });

  useEffect(() => {
    function follow() {
      const { text, caret, start } = blockAtCaret(editor);
      const typed = openBinding(text, caret);
      const anchor = typed === undefined ? undefined : editor.view.nodeDOM(start - 1);
      // At once, or a quick Enter would choose from the list of a few letters ago.
      if (typed !== undefined && anchor instanceof Element)
        flushSync(() => offer({ anchor, typed }));
      else offer(undefined);
    }
    editor.on('update', follow);
    return () => void editor.off('update', follow);
  }, [editor, offer]);

  return { field, popup };
}

/** The words of the caret's block. A line break counts as one letter, as it does in positions. */
function blockAtCaret({ state }: Editor) {
  const { $from } = state.selection;
  const { parent } = $from;
  const text = parent.isTextblock ? parent.textBetween(0, parent.content.size, '', '\n') : '';
  return { text, caret: $from.parentOffset, start: $from.start() };
}
