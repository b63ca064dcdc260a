import type { Editor } from '@tiptap/core';
import { Image } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { MediaPicker } from '../../shared/media/MediaPicker.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { IconButton } from '../../ui/Button.tsx';
import { insertPicture } from './insert-picture.ts';

/** Adds a picture at the caret. In a caption, it chooses another picture for that caption. */
export function PictureButton({ editor }: { editor: Editor }) {
  const [isPicking, setPicking] = useState(false);
  const isInPicture = editor.isActive('picture');
  if (!useOperation('listMedia').enabled) return null;

  function pick(src: string) {
    editor.view.focus();
    if (isInPicture) editor.commands.updateAttributes('picture', { src, alt: null });
    else insertPicture(editor, editor.state.selection.to, src);
  }

  return (
    <>
      <IconButton
        icon={Image}
        label={isInPicture ? 'Change the picture' : 'Picture'}
        onClick={() => setPicking(true)}
      />
      {isPicking && (
        <MediaPicker
          format="picture"
          current={editor.getAttributes('picture').src}
          onPick={pick}
          onClose={() => flushSync(() => setPicking(false))}
        />
      )}
    </>
  );
}
