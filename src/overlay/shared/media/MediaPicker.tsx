import { useAtomValue } from 'jotai';
import { useEffect, useRef, useState } from 'react';
import type { Asset } from '../../../model/index.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import type { MediaFormat } from './formats.ts';
import { EVERYTHING, MediaLibrary } from './MediaLibrary.tsx';
import { useFormatCheck } from './use-format-check.ts';

interface MediaPickerProps {
  format: MediaFormat;
  current?: string;
  onPick(id: string): void;
  onClose(): void;
}

/** Chooses an item. A single file that is uploaded here is chosen as it arrives. */
export function MediaPicker({ format, current, onPick, onClose }: MediaPickerProps) {
  const editor = useAtomValue(editorAtom);
  const [view, setView] = useState(EVERYTHING);
  const fits = useFormatCheck(format);
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  function pick(item: Asset) {
    editor.receive({ assets: [item] });
    onClose();
    onPick(item.id);
  }

  return (
    <Dialog title={`Choose a ${format}`} size="large" onClose={onClose}>
      <MediaLibrary
        {...{ format, view, current }}
        onView={setView}
        onPick={pick}
        onUploaded={(item) => fits(item) && isOpen.current && pick(item)}
      />
    </Dialog>
  );
}
