import type { Editor } from '@tiptap/core';
import { EditorContent } from '@tiptap/react';
import type { CSSProperties } from 'react';
import { useBindingCompletion } from '../rich-text/use-binding-completion.ts';
import { usePaste } from '../rich-text/use-paste.ts';

/** A short text's editor. It offers page data after `{{`, but has no blocks for "/" to offer. */
export function ShortArea({
  editor,
  ...look
}: {
  editor: Editor;
  className?: string;
  style?: CSSProperties;
}) {
  const { field, popup } = useBindingCompletion(editor);
  usePaste(editor);
  return (
    <>
      <EditorContent
        editor={editor}
        {...look}
        onKeyDownCapture={field.onKeyDown}
        onBlurCapture={field.onBlurCapture}
        onPointerDown={field.onPointerDown}
      />
      {popup}
    </>
  );
}
