import type { Editor } from '@tiptap/core';
import { EditorContent, useEditor } from '@tiptap/react';
import { ImageOff, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { isRichText, type Json, plainTextOf, type RichNode } from '../../../model/index.ts';
import { UploadList } from '../../shared/media/UploadList.tsx';
import { matchesShortcut } from '../../state/shortcuts.ts';
import { Notice } from '../../ui/feedback.tsx';
import type { ValueChange } from '../schema-form/types.ts';
import { editableDoc, toStoredDoc } from './editable-doc.ts';
import { extensions } from './extensions.ts';
import { FormatBar } from './FormatBar.tsx';
import { usePictureFiles } from './use-picture-files.ts';
import './rich-text-editor.css';
import { completeBinding, openBinding } from '../../../model/index.ts';
import { useScopeSuggestions } from '../../shared/use-scope-suggestions.tsx';

const CANNOT_EDIT =
  'This rich data contains contents that cannot currently be edited by this WYSIWYG component';

export interface RichTextEditorProps {
  title: string;
  /** Rich text, or plain text that becomes rich at the first change. */
  value: Json | undefined;
  onChange(change: ValueChange): void;
}

export default function RichTextEditor(props: RichTextEditorProps) {
  const [doc] = useState(() => editableDoc(props.value));
  if (doc) return <DocEditor {...props} doc={doc} />;
  return (
    <>
      <Notice tone="warning" icon={TriangleAlert}>
        {CANNOT_EDIT}
      </Notice>
      <p>To write it afresh, choose Clear from the field's options.</p>
      <p className="rich-text-words muted" dir="auto">
        {plainTextOf(props.value)}
      </p>
    </>
  );
}

function DocEditor({ title, value, doc, onChange }: RichTextEditorProps & { doc: RichNode }) {
  const [opened] = useState(value);
  const reported = useRef(opened);
  const [leftOutPictures, setLeftOutPictures] = useState(false);

  function report({ state, schema }: Editor) {
    // Undoing all the way gives back the very value that was opened.
    const to: Json | undefined = state.doc.eq(schema.nodeFromJSON(doc))
      ? opened
      : {
          ...(isRichText(opened) && opened),
          format: 'proseMirror',
          doc: toStoredDoc(state.doc),
        };
    onChange({ from: reported.current, to, typing: true });
    reported.current = to;
  }

  const [editorProps] = useState(() => ({
    attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': title },
  }));
  const editor = useEditor({
    extensions,
    editorProps,
    content: doc,
    injectCSS: false,
    // The overlay is never drawn on a server, but on a Next.js page Tiptap would assume so.
    immediatelyRender: true,
    // What is typed or pasted stays: `2 * 3 * 4` holds no italics, and `- 5 + 3` is no list.
    enableInputRules: false,
    enablePasteRules: ['link'],
    onUpdate: (update) => report(update.editor),
    onPaste: ({ clipboardData }) => setLeftOutPictures(holdsPictures(clipboardData)),
  });

  const completion = useBindingCompletion(editor);
  const fileZone = usePictureFiles(editor);

  useEffect(() => {
    editor.commands.focus('end');
    // Tiptap would wait a frame, and the first keys would go nowhere.
    editor.view.focus();
  }, [editor]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the text inside
    <div className="rich-text-editor" onKeyDown={goToFormatBar} {...fileZone}>
      <FormatBar editor={editor} />
      {leftOutPictures && (
        <Notice tone="warning" icon={ImageOff}>
          The pictures in what you pasted were left out. Paste or drop each by itself.
        </Notice>
      )}
      <UploadList />
      <EditorContent editor={editor} className="rich-text-sheet" {...completion.field} />
      {completion.popup}
    </div>
  );
}

/** In a table or a list Tab belongs to the text, so it cannot leave with the caret where it is. */
function goToFormatBar(event: KeyboardEvent<HTMLElement>) {
  if (!matchesShortcut('Alt+F10', event)) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>('[role=toolbar] button')?.focus();
}

function holdsPictures(clipboard: DataTransfer | null): boolean {
  return /<img\b/i.test(clipboard?.getData('text/html') ?? '');
}

/** Completes `{{` in rich text. Spread `field` on an element around the editor, and draw `popup`. */
function useBindingCompletion(editor: Editor) {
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
      offer(typed !== undefined && anchor instanceof Element ? { anchor, typed } : undefined);
    }
    editor.on('update', follow);
    return () => void editor.off('update', follow);
  }, [editor, offer]);

  // The editor would take Enter and the arrow keys before they bubbled.
  const { onKeyDown: onKeyDownCapture, onBlurCapture, onPointerDown } = field;
  return { field: { onKeyDownCapture, onBlurCapture, onPointerDown }, popup };
}

/** The words of the caret's block. A line break counts as one letter, as it does in positions. */
function blockAtCaret({ state }: Editor) {
  const { $from } = state.selection;
  const { parent } = $from;
  const text = parent.isTextblock ? parent.textBetween(0, parent.content.size, '', '\n') : '';
  return { text, caret: $from.parentOffset, start: $from.start() };
}
