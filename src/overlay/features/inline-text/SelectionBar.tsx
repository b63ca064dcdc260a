import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Maximize2 } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { MathButton } from '../../forms/maths/MathButton.tsx';
import { FormatBar } from '../../forms/rich-text/FormatBar.tsx';
import type { Box } from '../../host/marked-nodes.ts';
import { IconButton } from '../../ui/Button.tsx';

const GAP = 10;
/** The selected node's tag stands above the text's top left corner. */
const TAG = { width: 300, height: 22 };

interface SelectionBarProps {
  editor: Editor;
  /** Where the text is in the window. */
  box: Box | undefined;
  onFullScreen(): void;
  /** A short text has no formats, and needs only the way to maths. */
  isShort?: boolean;
}

/** The small toolbar. It stands over the selected words, and waits above the text while there are none. */
export function SelectionBar({ editor, box, onFullScreen, isShort }: SelectionBarProps) {
  const bar = useRef<HTMLDivElement>(null);
  const start = useEditorState({
    editor,
    selector: ({ editor: { state } }) => (state.selection.empty ? null : state.selection.from),
  });

  useLayoutEffect(() => {
    if (!bar.current || !box) return;
    const { offsetWidth: width, offsetHeight: height, style } = bar.current;
    const isBesideTag = box.width - width > TAG.width;
    const wanted =
      start === null
        ? { left: box.left + box.width - width, top: box.top - (isBesideTag ? 0 : TAG.height) }
        : editor.view.coordsAtPos(start);
    const page = document.documentElement.getBoundingClientRect();
    const left = Math.max(Math.min(wanted.left, page.right - width - GAP), page.left + GAP);
    // It stays in view for as long as its text does.
    const top = Math.min(Math.max(wanted.top - height - GAP, GAP), box.top + box.height);
    style.translate = `${Math.round(left - box.left)}px ${Math.round(top - box.top)}px`;
  }, [editor, box, start]);

  const fullScreen = useMemo(
    () => <IconButton icon={Maximize2} label="Full screen" onClick={onFullScreen} />,
    [onFullScreen],
  );
  return (
    <div ref={bar} className="selection-bar">
      {isShort ? (
        <MathButton editor={editor} />
      ) : (
        <FormatBar editor={editor} isSmall>
          {fullScreen}
        </FormatBar>
      )}
    </div>
  );
}
