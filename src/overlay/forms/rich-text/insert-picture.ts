import type { Editor } from '@tiptap/core';
import { TextSelection } from '@tiptap/pm/state';

/**
 * Puts a picture after the block that holds a position, or in place of an empty paragraph, so that
 * no sentence is cut in two. Answers a position in its caption, where a caret that was there goes too.
 */
export function insertPicture(editor: Editor, position: number, src: string): number {
  const { tr, doc, schema, selection } = editor.state;
  const $at = doc.resolve(position);
  const picture = schema.nodeFromJSON({ type: 'picture', attrs: { src } });
  const isInText = $at.parent.isTextblock;
  const isInBlank =
    $at.parent.type.name === 'paragraph' &&
    $at.parent.childCount === 0 &&
    // A list's item must start with a paragraph.
    $at.node(-1).canReplaceWith($at.index(-1), $at.indexAfter(-1), picture.type);

  const end = isInText ? $at.after() : position;
  const start = isInBlank ? $at.before() : end;
  tr.replaceWith(start, end, picture);
  if (selection.to === position)
    tr.setSelection(TextSelection.near(tr.doc.resolve(start + 1))).scrollIntoView();
  editor.view.dispatch(tr);
  return start + 1;
}
