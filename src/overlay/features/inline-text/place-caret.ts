import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { AllSelection, type EditorState, Selection, TextSelection } from '@tiptap/pm/state';
import type { InlineText } from '../../state/selection.ts';
import { wordAround } from './word-around.ts';

/** Gives the editor the focus, with the caret where its user came in. */
export function placeCaret(editor: Editor, { at, caret }: InlineText) {
  const { doc } = editor.state;
  const clicked = caret && positionUnder(editor, caret);
  if (clicked !== undefined)
    return select(editor, (at === 'word' && wordAt(doc, clicked)) || near(doc, clicked));
  if (at === 'all' && doc.textContent) return select(editor, new AllSelection(doc));
  select(editor, at === 'start' ? Selection.atStart(doc) : Selection.atEnd(doc));
}

/** After an undo, puts the caret in what has changed. That may hold a colleague's words too. */
export function placeCaretAtChange(editor: Editor, earlier: EditorState) {
  const { doc, schema } = editor.state;
  const { content } = schema.nodeFromJSON(earlier.doc.toJSON());
  const shifted = earlier.selection.head + doc.content.size - content.size;
  const start = doc.content.findDiffStart(content) ?? shifted;
  const end = doc.content.findDiffEnd(content)?.a ?? shifted;
  // Where letters repeat, the end is found before the start.
  select(editor, near(doc, Math.max(start, Math.min(shifted, Math.max(start, end)))));
}

function select({ view }: Editor, selection: Selection) {
  view.dispatch(view.state.tr.setSelection(selection));
  view.focus();
}

const near = (doc: Node, position: number) => Selection.near(doc.resolve(position), -1);

/** The editor lies exactly over the page's text, so what is under that text's caret is the same place. */
function positionUnder({ view }: Editor, caret: Range): number | undefined {
  const { startContainer: holder } = caret;
  const box = (holder instanceof Element ? holder : caret).getBoundingClientRect();
  return box.height > 0
    ? view.posAtCoords({ left: box.left, top: box.top + box.height / 2 })?.pos
    : undefined;
}

function wordAt(doc: Node, position: number): Selection | undefined {
  const { parent, parentOffset } = doc.resolve(position);
  const text = parent.isTextblock ? parent.textBetween(0, parent.content.size, '', '\n') : '';
  const word = wordAround(text, parentOffset);
  const start = position - parentOffset;
  return word && TextSelection.create(doc, start + word[0], start + word[1]);
}
