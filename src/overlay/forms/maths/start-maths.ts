import type { Editor } from '@tiptap/core';
import type { Store } from '../../state/atoms.ts';
import { pasteInto } from '../rich-text/use-paste.ts';
import type { AskedMaths } from './asked-maths.ts';
import { insertMath } from './maths.ts';

/** Does what was asked, in a short text's editor that has just taken a plain field's place. */
export function startMaths(store: Store, editor: Editor, asked: AskedMaths) {
  const { selectionStart: from, selectionEnd: to, pasted } = asked;
  // A position counts the start of the paragraph too.
  if (typeof from === 'number')
    editor.commands.setTextSelection({ from: from + 1, to: (to ?? from) + 1 });
  if (!pasted) return void editor.commands.command(insertMath('math'));
  editor.view.focus();
  pasteInto(store, editor, pasted);
}
