import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { ChevronDown, Image, Table } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { takesText } from '../../host/typing.ts';
import { formatShortcut, matchesShortcut } from '../../state/shortcuts.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { moveFocus } from '../../ui/move-focus.ts';
import { MathButton } from '../maths/MathButton.tsx';
import {
  BLOCK_STYLES,
  BLOCKS,
  type ButtonFormat,
  type Format,
  HISTORY,
  MARKS,
  TABLE_ACTIONS,
} from './formats.ts';
import { LinkButton } from './LinkButton.tsx';
import { NumberingButton } from './NumberingButton.tsx';
import { usePicturePicker } from './use-picture-picker.tsx';
import './format-bar.css';

interface FormatBarProps {
  editor: Editor;
  /** Folds all but the most used formats into a menu, and leaves undo to the page's toolbar. */
  isSmall?: boolean;
  /** More buttons, at the end. */
  children?: ReactNode;
}

export const FormatBar = memo(function FormatBar({ editor, isSmall, children }: FormatBarProps) {
  useEditorState({ editor, selector: () => describeCaret(editor) });
  const pictures = usePicturePicker(editor);
  const isActive = ({ active }: Format) => active && editor.isActive(...active);
  const isPossible = ({ apply }: Format) => apply(editor.can().chain()).run();
  // Another kind of block would keep the caption and lose the picture.
  const isInCaption = editor.isActive('picture');
  const isOff = (format: Format) =>
    [...BLOCK_STYLES, ...BLOCKS].includes(format) ? isInCaption : !isPossible(format);

  const toItem = (format: Format) => ({
    label: format.label,
    icon: format.icon,
    hint: formatShortcut(format.shortcut),
    disabled: isOff(format),
    run() {
      editor.view.focus();
      format.apply(editor.chain()).run();
    },
  });

  const toButton = (format: ButtonFormat) => {
    const { run, ...item } = toItem(format);
    return (
      <IconButton
        key={format.label}
        {...item}
        icon={format.icon}
        aria-pressed={isActive(format)}
        onClick={run}
      />
    );
  };

  const isShown = (format: ButtonFormat) => !isSmall || format.isCommon;
  const picture = { icon: Image, label: isInCaption ? 'Change the picture' : 'Picture' };

  return (
    <div
      role="toolbar"
      aria-label="Formatting"
      className="format-bar row"
      onKeyDown={(event) => {
        if (!takesText(event.target)) moveFocus(event, ':scope > button', 'horizontal');
      }}
    >
      <Menu
        label="Text style"
        items={BLOCK_STYLES.map(toItem)}
        trigger={(props) => (
          <Button look="quiet" {...props}>
            {BLOCK_STYLES.find(isActive)?.label ?? (isInCaption ? 'Caption' : 'Paragraph')}
            <ChevronDown aria-hidden />
          </Button>
        )}
      />
      <hr />
      {MARKS.filter(isShown).map(toButton)}
      <LinkButton editor={editor} />
      <MathButton editor={editor} />
      <hr />
      {BLOCKS.filter(isShown).map(toButton)}
      {editor.isActive('orderedList') && <NumberingButton editor={editor} />}
      {pictures.isOffered && <IconButton {...picture} onClick={pictures.open} />}
      <Menu
        label="Table"
        items={TABLE_ACTIONS.map(toItem)}
        trigger={(props) => <IconButton icon={Table} label="Table" {...props} />}
      />
      {isSmall && (
        <Menu
          label="More formats"
          items={[...MARKS, ...BLOCKS].filter((format) => !isShown(format)).map(toItem)}
        />
      )}
      <hr />
      {!isSmall && HISTORY.map(toButton)}
      {children}
      {pictures.dialog}
    </div>
  );
});

/** Changes whenever a button's state may have, and so not with an ordinary keystroke. */
function describeCaret(editor: Editor): string {
  const { selection, storedMarks } = editor.state;
  const { $from } = selection;
  const blocks = Array.from({ length: $from.depth }, (_, depth) => $from.node(depth + 1));
  return JSON.stringify([
    blocks.map(({ type, attrs }) => [type.name, attrs]),
    storedMarks ?? $from.marks(),
    !selection.empty && [selection.toJSON(), editor.state.doc.slice(selection.from, selection.to)],
    HISTORY.map(({ apply }) => apply(editor.can().chain()).run()),
  ]);
}

/** In a table or a list Tab belongs to the text, so Alt+F10 leaves it with the caret where it is. */
export function goToFormatBar(event: KeyboardEvent<HTMLElement>) {
  if (!matchesShortcut('Alt+F10', event)) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>('[role=toolbar] button')?.focus();
}
