import { type Editor, Extension } from '@tiptap/core';
import { Plugin, Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { matchesShortcut } from '../../state/shortcuts.ts';

export interface PageLinks {
  /** Each answers whether it could. */
  cross(direction: -1 | 1): boolean;
  removeBlank(): boolean;
  scrollToCaret(view: EditorView): void;
}

const UNDO_KEYS = ['Mod+Z', 'Mod+Shift+Z', 'Mod+Y'];

/** Makes an editor part of the page that it lies over: the page's texts, its scrolling and its undo. */
export const onThePage = ({ cross, removeBlank, scrollToCaret }: PageLinks) =>
  Extension.create({
    name: 'onThePage',
    // After all that could still move the caret within the text.
    priority: 1,
    addKeyboardShortcuts: () => ({
      ArrowUp: ({ editor }) => isAtEdge(editor, 'up', -1) && cross(-1),
      ArrowDown: ({ editor }) => isAtEdge(editor, 'down', 1) && cross(1),
      ArrowLeft: ({ editor }) => crossSideways(editor, 'left', cross),
      ArrowRight: ({ editor }) => crossSideways(editor, 'right', cross),
    }),
    addProseMirrorPlugins: () => [
      new Plugin({
        props: {
          handleScrollToSelection(view) {
            scrollToCaret(view);
            return true;
          },
          // These come before every key map. True keeps a key from the editor, and lets it travel on.
          handleDOMEvents: {
            keydown({ state: { doc } }, event) {
              const isBlank = doc.content.size === 2 && doc.firstChild?.type.name === 'paragraph';
              if (event.key === 'Backspace' && isBlank && removeBlank()) event.preventDefault();
              return UNDO_KEYS.some((keys) => matchesShortcut(keys, event));
            },
          },
        },
      }),
    ],
  });

function crossSideways(editor: Editor, side: 'left' | 'right', cross: PageLinks['cross']) {
  const { parentOffset, parent, pos } = editor.state.selection.$head;
  const block = editor.view.domAtPos(pos - parentOffset).node;
  const isRightToLeft = block instanceof Element && getComputedStyle(block).direction === 'rtl';
  const direction = (side === 'right') === isRightToLeft ? -1 : 1;
  const isAtEnd = parentOffset === (direction < 0 ? 0 : parent.content.size);
  return isAtEnd && isAtEdge(editor, side, direction) && cross(direction);
}

/** Whether an arrow key has nowhere left to go in the text. */
function isAtEdge(
  { state: { doc, selection }, view }: Editor,
  arrow: 'up' | 'down' | 'left' | 'right',
  direction: -1 | 1,
): boolean {
  const { $head, empty } = selection;
  if (!empty) return false;
  if (!$head.parent.isTextblock) return !Selection.findFrom($head, direction);
  if (hasCaretMoved(view)) return false;
  const $edge = doc.resolve(direction < 0 ? $head.before() : $head.after());
  const isOnOuterLine = arrow === 'left' || arrow === 'right' || view.endOfTextblock(arrow);
  return isOnOuterLine && !Selection.findFrom($edge, direction);
}

/** The editor hears of the browser's own caret moves a moment late, and so may be behind quick keys. */
function hasCaretMoved(view: EditorView): boolean {
  // Only Chromium's shadow roots have a selection of their own.
  const root = view.root as { getSelection?(): globalThis.Selection | null };
  const { focusNode, focusOffset = 0 } = root.getSelection?.() ?? getSelection() ?? {};
  if (!focusNode || !view.dom.contains(focusNode)) return false;
  return view.posAtDOM(focusNode, focusOffset) !== view.state.selection.head;
}
