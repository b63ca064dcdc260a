import type { Editor } from '@tiptap/core';
import { Radical } from 'lucide-react';
import { formatShortcut } from '../../state/shortcuts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { insertMath } from './maths.ts';
import { MATH_SHORTCUT } from './shortcut.ts';

export function MathButton({ editor }: { editor: Editor }) {
  return (
    <IconButton
      icon={Radical}
      label="Maths"
      hint={formatShortcut(MATH_SHORTCUT)}
      aria-haspopup="dialog"
      disabled={editor.isActive('codeBlock')}
      onClick={() => editor.commands.command(insertMath('math'))}
    />
  );
}
