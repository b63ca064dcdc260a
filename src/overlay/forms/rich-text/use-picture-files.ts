import type { Editor } from '@tiptap/core';
import { useSetAtom } from 'jotai';
import { useFileZone } from '../../shared/media/file-zone.ts';
import { useFormatCheck } from '../../shared/media/use-format-check.ts';
import { useUploads } from '../../shared/media/use-uploads.ts';
import { toastAtom } from '../../state/toasts.ts';
import { followPosition } from './follow-position.ts';
import { insertPicture } from './insert-picture.ts';

/** Makes an element around the editor take files, which go in where they were dropped or pasted. */
export function usePictureFiles(editor: Editor) {
  const { upload } = useUploads();
  const fits = useFormatCheck('picture');
  const toast = useSetAtom(toastAtom);

  return useFileZone((files, point) => {
    const under = point && editor.view.posAtCoords({ left: point.x, top: point.y });
    // Typing goes on meanwhile, and a failed file may be tried again much later.
    const spot = followPosition(editor, under?.pos ?? editor.state.selection.to);

    upload(files, (item) => {
      if (!fits(item)) return;
      if (!editor.isDestroyed) spot.position = insertPicture(editor, spot.position, item.id);
      else
        toast({
          tone: 'info',
          message: `The text was closed, so "${item.title}" is only in Media.`,
        });
    });
  });
}
