import type { Editor, Extensions } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { useEditor } from '@tiptap/react';
import { useRef, useState } from 'react';
import { isRichText, type Json, type RichNode } from '../../../model/index.ts';
import type { ValueChange } from '../schema-form/types.ts';
import { toStoredDoc } from './editable-doc.ts';
import './rich-text.css';

export interface RichTextProps {
  title: string;
  /** Rich text, or plain text that becomes rich at the first change. */
  value: Json | undefined;
  onChange(change: ValueChange): void;
}

/**
 * An editor of `doc`, which is `value` as `editableDoc` gives it. It owns its text from then on, and
 * reports each keystroke at once, so that closing it can lose nothing.
 */
export function useRichEditor(
  { title, value, doc, onChange }: RichTextProps & { doc: RichNode },
  extensions: Extensions,
): Editor {
  const [opened] = useState(value);
  const reported = useRef(opened);
  const first = useRef<Node>(undefined);

  function report({ state, schema }: Editor) {
    first.current ??= schema.nodeFromJSON(doc);
    // Undoing all the way gives back the very value that was opened.
    const to: Json | undefined = state.doc.eq(first.current)
      ? opened
      : {
          ...(isRichText(opened) && opened),
          format: 'proseMirror',
          doc: toStoredDoc(state.doc),
        };
    onChange({ from: reported.current, to, typing: true });
    reported.current = to;
  }

  // Tiptap sets the editor up again whenever an option is not the very same.
  const [options] = useState(() => ({
    extensions,
    content: doc,
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': title } },
    injectCSS: false,
    // The overlay is never drawn on a server, but on a Next.js page Tiptap would assume so.
    immediatelyRender: true as const,
    // What is typed or pasted stays: `2 * 3 * 4` holds no italics, and `- 5 + 3` is no list.
    enableInputRules: false,
    enablePasteRules: ['link'],
  }));
  return useEditor({ ...options, onUpdate: ({ editor }) => report(editor) });
}
