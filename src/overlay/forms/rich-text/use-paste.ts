import type { Editor } from '@tiptap/core';
import { Fragment, Slice } from '@tiptap/pm/model';
import { TextSelection } from '@tiptap/pm/state';
import { useStore } from 'jotai';
import { useLayoutEffect } from 'react';
import { type RichNode, textOf } from '../../../model/index.ts';
import { working } from '../../activity.ts';
import { asOneBlock } from '../../shared/paste/as-one-block.ts';
import { type Pasted, refusePaste, settlePaste, tellLosses } from '../../shared/paste/pasted.ts';
import { readHtml } from '../../shared/paste/read-html.ts';
import type { Store } from '../../state/atoms.ts';
import { followPosition } from './follow-position.ts';

/** Sends the HTML that is pasted or dropped into an editor through the pipeline that import uses. */
export function usePaste(editor: Editor) {
  const store = useStore();

  useLayoutEffect(() => {
    function take(event: Event, transfer: DataTransfer | null, at?: number): boolean {
      const html = transfer?.getData('text/html');
      const { doc, selection } = editor.state;
      const isInCode = doc.resolve(at ?? selection.from).parent.type.spec.code;
      // ProseMirror's own copy says exactly how it was cut, and holds nothing to settle.
      const isOwn = html?.includes('data-pm-slice') && !/<(img|math)\b/i.test(html);
      if (!transfer || !html || isOwn || isInCode || event.target instanceof HTMLInputElement)
        return false;

      event.preventDefault();
      if (at !== undefined) editor.chain().setTextSelection(at).focus().run();
      const [text, rtf] = [transfer.getData('text/plain'), transfer.getData('text/rtf')];
      pasteInto(store, editor, { text, html, rtf, files: [...transfer.files] });
      return true;
    }

    editor.view.setProps({
      handleDOMEvents: {
        paste: (_, event) => take(event, event.clipboardData),
        drop(view, event) {
          const under = view.posAtCoords({ left: event.clientX, top: event.clientY });
          return !view.dragging && under !== null && take(event, event.dataTransfer, under.pos);
        },
      },
    });
  }, [store, editor]);
}

export function pasteInto(store: Store, editor: Editor, pasted: Pasted) {
  working(paste(store, editor, pasted)).catch((cause: Error) => refusePaste(store, cause.message));
}

/** Goes in at once, unless there is maths to typeset or a picture to upload. Then all of it waits. */
async function paste(store: Store, editor: Editor, pasted: Pasted) {
  const reading = readHtml(pasted.html ?? '');
  keepEdgeSpaces(reading.blocks, pasted.text);
  // A short text has no place for a picture, so none is uploaded.
  if (!editor.schema.nodes.picture)
    for (const { node } of reading.pictures.splice(0))
      reading.notes.add('unknown', textOf(node.attrs?.alt));
  if (reading.maths.length + reading.pictures.length === 0) insert(editor, reading.blocks);
  else {
    const { selection, doc } = editor.state;
    const spot = followPosition(editor, selection.to);
    await settlePaste(store, pasted, reading);
    if (editor.isDestroyed)
      throw new Error('The text was closed before the paste was ready. Paste it again.');
    const isAsLeft = editor.state.doc === doc && editor.state.selection.eq(selection);
    insert(editor, reading.blocks, isAsLeft ? undefined : spot.position);
  }
  const hasLost = tellLosses(store, reading.notes);
  if (!hasLost && reading.blocks.length === 0 && pasted.text) editor.view.pasteText(pasted.text);
}

/** A block has no space at its ends, but words that go into a line need those that were copied with them. */
function keepEdgeSpaces([only, another]: RichNode[], text: string) {
  if (only?.type !== 'paragraph' || another) return;
  if (text.startsWith(' ')) only.content?.unshift({ type: 'text', text: ' ' });
  if (text.endsWith(' ')) only.content?.push({ type: 'text', text: ' ' });
}

/** In place of the selection or, for someone who has gone on meanwhile, at a position. */
function insert({ view, schema }: Editor, pasted: RichNode[], position?: number) {
  if (pasted.length === 0) return;
  const blocks = schema.nodes.picture ? pasted : [asOneBlock(pasted)];
  const content = Fragment.fromJSON(schema, blocks);
  const { tr, selection } = view.state;
  if (position !== undefined) tr.setSelection(TextSelection.near(tr.doc.resolve(position)));

  // Words join the line that they are pasted into. Other blocks stay whole, with their kind and start.
  const { $from, $to } = tr.selection;
  const isWholeLine = $from.parentOffset === 0 && $to.parentOffset === $to.parent.content.size;
  const joins = (block?: RichNode) =>
    block?.type === 'paragraph'
      ? !(block.attrs && isWholeLine)
      : block?.type === 'heading' && blocks.length === 1 && !isWholeLine;
  let slice = new Slice(content, Number(joins(blocks[0])), Number(joins(blocks.at(-1))));
  view.someProp('transformPasted', (transform) => {
    slice = transform(slice, view, false);
  });

  // A table's cells, and an address over selected words, have their own ways in.
  const event = new ClipboardEvent('paste');
  if (position === undefined && view.someProp('handlePaste', (take) => take(view, event, slice)))
    return;
  tr.replaceSelection(slice).setMeta('paste', true).setMeta('uiEvent', 'paste');
  if (position === undefined) tr.scrollIntoView();
  else tr.setSelection(selection.map(tr.doc, tr.mapping));
  view.dispatch(tr);
}
