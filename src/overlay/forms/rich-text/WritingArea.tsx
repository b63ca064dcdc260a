import type { Editor } from '@tiptap/core';
import { EditorContent } from '@tiptap/react';
import type { CSSProperties, KeyboardEvent } from 'react';
import type { Option } from '../../ui/Listbox.tsx';
import { useBindingCompletion } from './use-binding-completion.ts';
import { usePaste } from './use-paste.ts';
import { useSlashMenu } from './use-slash-menu.tsx';

interface WritingAreaProps {
  editor: Editor;
  className: string;
  style?: CSSProperties;
  /** What "/" offers after the text's own blocks. */
  moreInserts?(): Option[];
}

/** An editor's text, with the lists that open at its caret: page data after `{{`, and blocks after "/". */
export function WritingArea({ editor, moreInserts, ...look }: WritingAreaProps) {
  const bindings = useBindingCompletion(editor);
  const inserts = useSlashMenu(editor, moreInserts);
  usePaste(editor);

  // The editor would take Enter and the arrow keys before they bubbled.
  function onKeyDownCapture(event: KeyboardEvent) {
    bindings.field.onKeyDown(event);
    inserts.onKeyDown(event);
  }

  return (
    <>
      <EditorContent
        editor={editor}
        {...look}
        onKeyDownCapture={onKeyDownCapture}
        onBlurCapture={bindings.field.onBlurCapture}
        onPointerDown={bindings.field.onPointerDown}
      />
      {bindings.popup}
      {inserts.popup}
    </>
  );
}
