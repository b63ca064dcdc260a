import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { ChevronDown, Table } from 'lucide-react';
import { takesText } from '../../host/typing.ts';
import { formatShortcut } from '../../state/shortcuts.ts';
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
import { PictureButton } from './PictureButton.tsx';

export function FormatBar({ editor }: { editor: Editor }) {
  useEditorState({ editor, selector: ({ transactionNumber }) => transactionNumber });
  const isActive = ({ active }: Format) => active && editor.isActive(...active);
  const isPossible = ({ apply }: Format) => apply(editor.can().chain()).run();

  // Another kind of block would keep the caption and lose the picture.
  const isInCaption = editor.isActive('picture');

  const offer = (format: Format) => ({
    label: format.label,
    hint: formatShortcut(format.shortcut),
    run() {
      editor.view.focus();
      format.apply(editor.chain()).run();
    },
  });

  const toButton = (format: ButtonFormat) => {
    const { run, ...words } = offer(format);
    return (
      <IconButton
        key={format.label}
        {...words}
        icon={format.icon}
        aria-pressed={isActive(format)}
        disabled={
          HISTORY.includes(format) ? !isPossible(format) : isInCaption && BLOCKS.includes(format)
        }
        onClick={run}
      />
    );
  };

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
        items={BLOCK_STYLES.map((style) => ({ ...offer(style), disabled: isInCaption }))}
        trigger={(props) => (
          <Button look="quiet" {...props}>
            {BLOCK_STYLES.find(isActive)?.label ?? (isInCaption ? 'Caption' : 'Paragraph')}
            <ChevronDown aria-hidden />
          </Button>
        )}
      />
      <hr />
      {MARKS.map(toButton)}
      <LinkButton editor={editor} />
      <MathButton editor={editor} />
      <hr />
      {BLOCKS.map(toButton)}
      <PictureButton editor={editor} />
      <Menu
        label="Table"
        items={TABLE_ACTIONS.map((action) => ({ ...offer(action), disabled: !isPossible(action) }))}
        trigger={(props) => <IconButton icon={Table} label="Table" {...props} />}
      />
      <hr />
      {HISTORY.map(toButton)}
    </div>
  );
}
