import { type KeyboardShortcutCommand, Node } from '@tiptap/core';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { PictureView } from './PictureView.tsx';

const BLOCK_KEYS = [
  ...[...'0123456c'].map((key) => `Mod-Alt-${key}`),
  'Mod-Shift-7',
  'Mod-Shift-8',
];

const isInCaption: KeyboardShortcutCommand = ({ editor }) =>
  editor.state.selection.$from.parent.type.name === 'picture';

/** A picture as a block, whose content is its caption. `src` is an item's id or an address. */
export const Picture = Node.create({
  name: 'picture',
  group: 'block',
  content: 'inline*',
  // Or Backspace would join the caption to the words before it, and the picture would go.
  isolating: true,

  addAttributes: () => ({
    src: { default: '', ...keptIn('src', 'data-picture') },
    alt: { default: null, ...keptIn('alt', 'data-alt') },
  }),
  parseHTML: () => [{ tag: 'figure[data-picture]' }],
  renderHTML: ({ HTMLAttributes }) => ['figure', HTMLAttributes, 0],
  addNodeView: () => ReactNodeViewRenderer(PictureView),

  addKeyboardShortcuts: () => ({
    // Another kind of block would keep the caption and lose the picture.
    ...Object.fromEntries(BLOCK_KEYS.map((keys) => [keys, isInCaption])),
    // Splitting the caption would make two pictures.
    Enter: ({ editor }) =>
      isInCaption({ editor }) &&
      editor.commands.insertContentAt(editor.state.selection.$from.after(), { type: 'paragraph' }),
  }),
});

/** How an attribute crosses the clipboard. An `<img>` there would be fetched as it is parsed. */
function keptIn(key: string, name: string) {
  return {
    parseHTML: (element: HTMLElement) => element.getAttribute(name),
    renderHTML: (attributes: Record<string, string | null>) => ({ [name]: attributes[key] }),
  };
}
