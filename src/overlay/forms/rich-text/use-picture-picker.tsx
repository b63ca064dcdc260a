import type { Editor } from '@tiptap/core';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { MediaPicker } from '../../shared/media/MediaPicker.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { insertPicture } from './insert-picture.ts';

/** Adds a picture at the caret. In a caption, it chooses another picture for that caption. */
export function usePicturePicker(editor: Editor) {
  const [isPicking, setPicking] = useState(false);

  function pick(src: string) {
    editor.view.focus();
    if (editor.isActive('picture')) editor.commands.updateAttributes('picture', { src, alt: null });
    else insertPicture(editor, editor.state.selection.to, src);
  }

  return {
    isOffered: useOperation('listMedia').enabled,
    open() {
      setPicking(true);
      return true;
    },
    dialog: isPicking && (
      <MediaPicker
        format="picture"
        current={editor.getAttributes('picture').src}
        onPick={pick}
        onClose={() => flushSync(() => setPicking(false))}
      />
    ),
  };
}
