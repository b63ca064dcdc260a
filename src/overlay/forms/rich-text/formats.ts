import type { ChainedCommands } from '@tiptap/core';
import {
  ArrowRightLeft,
  Bold,
  Code,
  Heading,
  Italic,
  List,
  ListOrdered,
  Minus,
  Radical,
  Redo2,
  RemoveFormatting,
  Sigma,
  SquareCode,
  Strikethrough,
  Subscript,
  Superscript,
  Table,
  TextQuote,
  Underline,
  Undo2,
} from 'lucide-react';
import type { Icon } from '../../ui/Button.tsx';
import { insertMath } from '../maths/maths.ts';
import { switchDirection } from './block-direction.ts';

export interface Format {
  label: string;
  icon?: Icon;
  /** The node or mark that it toggles, and the attributes that it then has. */
  active?: [name: string, attributes?: object];
  /** Tiptap's own, to be shown. */
  shortcut?: string;
  apply(chain: ChainedCommands): ChainedCommands;
}

export interface ButtonFormat extends Format {
  icon: Icon;
  /** Whether the small toolbar has a button for it. */
  isCommon?: boolean;
}

export const BLOCK_STYLES: Format[] = [
  ...([1, 2, 3, 4, 5, 6] as const).map(
    (level): Format => ({
      label: `Heading ${level}`,
      active: ['heading', { level }],
      shortcut: `Mod+Alt+${level}`,
      apply: (chain) => chain.setHeading({ level }),
    }),
  ),
  { label: 'Paragraph', shortcut: 'Mod+Alt+0', apply: (chain) => chain.setParagraph() },
];

export const MARKS: ButtonFormat[] = [
  {
    label: 'Bold',
    icon: Bold,
    isCommon: true,
    active: ['bold'],
    shortcut: 'Mod+B',
    apply: (chain) => chain.toggleBold(),
  },
  {
    label: 'Italic',
    icon: Italic,
    isCommon: true,
    active: ['italic'],
    shortcut: 'Mod+I',
    apply: (chain) => chain.toggleItalic(),
  },
  {
    label: 'Underline',
    icon: Underline,
    active: ['underline'],
    shortcut: 'Mod+U',
    apply: (chain) => chain.toggleUnderline(),
  },
  {
    label: 'Strikethrough',
    icon: Strikethrough,
    active: ['strike'],
    shortcut: 'Mod+Shift+S',
    apply: (chain) => chain.toggleStrike(),
  },
  {
    label: 'Subscript',
    icon: Subscript,
    active: ['subscript'],
    shortcut: 'Mod+,',
    apply: (chain) => chain.unsetSuperscript().toggleSubscript(),
  },
  {
    label: 'Superscript',
    icon: Superscript,
    active: ['superscript'],
    shortcut: 'Mod+.',
    apply: (chain) => chain.unsetSubscript().toggleSuperscript(),
  },
  {
    label: 'Code',
    icon: Code,
    active: ['code'],
    shortcut: 'Mod+E',
    apply: (chain) => chain.toggleCode(),
  },
  { label: 'Clear formatting', icon: RemoveFormatting, apply: (chain) => chain.unsetAllMarks() },
];

const BLOCK_KINDS: ButtonFormat[] = [
  {
    label: 'Bulleted list',
    icon: List,
    isCommon: true,
    active: ['bulletList'],
    shortcut: 'Mod+Shift+8',
    apply: (chain) => chain.toggleBulletList(),
  },
  {
    label: 'Numbered list',
    icon: ListOrdered,
    isCommon: true,
    active: ['orderedList'],
    shortcut: 'Mod+Shift+7',
    apply: (chain) => chain.toggleOrderedList(),
  },
  {
    label: 'Quote',
    icon: TextQuote,
    active: ['blockquote'],
    shortcut: 'Mod+Shift+B',
    apply: (chain) => chain.toggleBlockquote(),
  },
  {
    label: 'Code block',
    icon: SquareCode,
    active: ['codeBlock'],
    shortcut: 'Mod+Alt+C',
    apply: (chain) => chain.toggleCodeBlock(),
  },
  { label: 'Divider', icon: Minus, apply: (chain) => chain.setHorizontalRule() },
];

export const BLOCKS: ButtonFormat[] = [
  ...BLOCK_KINDS,
  {
    label: 'Switch text direction',
    icon: ArrowRightLeft,
    apply: (chain) => chain.command(switchDirection),
  },
];

export const HISTORY: ButtonFormat[] = [
  { label: 'Undo', icon: Undo2, shortcut: 'Mod+Z', apply: (chain) => chain.undo() },
  { label: 'Redo', icon: Redo2, shortcut: 'Mod+Shift+Z', apply: (chain) => chain.redo() },
];

const insertTable: Format['apply'] = (chain) => chain.insertTable({ rows: 3, cols: 3 });

export const TABLE_ACTIONS: Format[] = [
  { label: 'Insert table', apply: insertTable },
  { label: 'Add row above', apply: (chain) => chain.addRowBefore() },
  { label: 'Add row below', apply: (chain) => chain.addRowAfter() },
  { label: 'Add column before', apply: (chain) => chain.addColumnBefore() },
  { label: 'Add column after', apply: (chain) => chain.addColumnAfter() },
  { label: 'Header row on or off', apply: (chain) => chain.toggleHeaderRow() },
  { label: 'Merge or split cells', apply: (chain) => chain.mergeOrSplit() },
  { label: 'Delete row', apply: (chain) => chain.deleteRow() },
  { label: 'Delete column', apply: (chain) => chain.deleteColumn() },
  { label: 'Delete table', apply: (chain) => chain.deleteTable() },
];

/** What "/" offers. A page has one first-level heading, its title, so that is left to the toolbar. */
export const INSERTS: ButtonFormat[] = [
  ...BLOCK_STYLES.slice(1, 4).map((style) => ({ ...style, icon: Heading })),
  { label: 'Maths', icon: Radical, apply: (chain) => chain.command(insertMath('math')) },
  {
    label: 'Maths on its own line',
    icon: Sigma,
    apply: (chain) => chain.command(insertMath('mathBlock')),
  },
  { label: 'Table', icon: Table, apply: insertTable },
  ...BLOCK_KINDS,
];
