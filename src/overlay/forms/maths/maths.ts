import { type Command, type Editor, Extension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import {
  type EditorState,
  NodeSelection,
  Plugin,
  PluginKey,
  Selection,
  type Transaction,
} from '@tiptap/pm/state';
import { ReactRenderer } from '@tiptap/react';
import type { MathAttrs } from '../../../model/index.ts';
import { MathPopover, type MathPopoverProps } from './MathPopover.tsx';
import { BlockMath, InlineMath } from './math-nodes.ts';

/** The position of the expression whose editor is open, or null. */
const opened = new PluginKey<number | null>('openedMath');

const isMath = (node: Node | null | undefined): node is Node =>
  node?.type.name === 'math' || node?.type.name === 'mathBlock';

/** While this holds, the focus may be in the expression's editor, and the text is still being edited. */
export const isEditingMath = (state: EditorState) => typeof opened.getState(state) === 'number';

function openAt(tr: Transaction, position: number) {
  tr.setSelection(NodeSelection.create(tr.doc, position)).setMeta(opened, position);
}

/** Opens the editor of the selected expression. */
const editMath: Command = ({ tr, dispatch }) => {
  const { selection } = tr;
  if (!(selection instanceof NodeSelection && isMath(selection.node))) return false;
  if (dispatch) openAt(tr, selection.from);
  return true;
};

/**
 * Puts an expression at the selection and opens its editor: `chain().command(insertMath('math'))`.
 * Selected words become its LaTeX, less any dollars around them. A selected expression is opened.
 */
export const insertMath =
  (name: 'math' | 'mathBlock'): Command =>
  (props) => {
    const { tr, state, dispatch } = props;
    if (editMath(props)) return true;
    const type = state.schema.nodes[name];
    const { $from, $to } = tr.selection;
    if (!type || $from.parent.type.spec.code) return false;
    if (!dispatch) return true;

    // Anything but words within one block stays, and the expression goes after it.
    const takesWords = $from.sameParent($to) && $from.parent.isTextblock;
    const words = takesWords
      ? tr.doc.textBetween($from.pos, $to.pos, ' ', (leaf) => leaf.attrs.latex ?? ' ')
      : '';
    const latex = words.trim().replace(/^(?:\$\$?|\\[([])(.+?)(?:\$\$?|\\[)\]])$/s, '$1');
    place(tr, takesWords ? $from.pos : $to.pos, $to.pos, type.create({ latex }));
    return true;
  };

/** Puts a node wherever near the range it fits, and opens it. */
function place(tr: Transaction, from: number, to: number, node: Node) {
  const { parent } = tr.doc.resolve(from);
  // Splitting a caption would make two pictures.
  const after =
    node.isBlock &&
    parent.type.spec.isolating &&
    parent.isTextblock &&
    tr.doc.resolve(from).after();
  if (after) tr.insert(after, node).delete(from, to);
  else tr.delete(from, to).replaceRangeWith(from, from, node);
  tr.doc.descendants((each, position) => {
    if (each.attrs === node.attrs) openAt(tr, position);
  });
}

/** What the editor of the expression at `position` shows, and what it can do to the text. */
function popoverProps(editor: Editor, position: number): MathPopoverProps | undefined {
  const { view } = editor;
  const node = view.state.doc.nodeAt(position);
  const anchor = view.nodeDOM(position);
  if (!isMath(node) || !(anchor instanceof Element)) return undefined;

  /** The text may have changed since these were handed out. */
  function act(change: (tr: Transaction, at: number, current: Node) => void) {
    const at = editor.isDestroyed ? null : opened.getState(view.state);
    const current = typeof at === 'number' && view.state.doc.nodeAt(at);
    if (typeof at !== 'number' || !current) return;
    const { tr } = view.state;
    change(tr, at, current);
    view.dispatch(tr);
  }

  return {
    anchor,
    attrs: node.attrs as MathAttrs,
    display: node.isBlock,
    onChange: ({ latex, mathml }) =>
      act((tr, at) =>
        tr.setNodeAttribute(at, 'latex', latex).setNodeAttribute(at, 'mathml', mathml),
      ),
    onDisplay:
      view.state.schema.nodes.mathBlock &&
      ((attrs) => act((tr, at, current) => switchKind(tr, at, current, attrs))),
    onClose({ refocus, remove }) {
      act((tr, at, current) => {
        tr.setMeta(opened, null);
        if (remove || current.attrs.latex.trim() === '') takeOut(tr, at, current);
        else if (refocus) goOnAfter(tr, at + current.nodeSize, current);
      });
      if (refocus && !editor.isDestroyed) view.focus();
    },
  };
}

function switchKind(tr: Transaction, at: number, node: Node, attrs: MathAttrs) {
  const { math, mathBlock, paragraph } = tr.doc.type.schema.nodes;
  if (!math || !mathBlock || !paragraph) return;
  if (node.isInline) return place(tr, at, at + 1, mathBlock.create(attrs));
  openAt(tr.replaceWith(at, at + 1, paragraph.create(null, math.create(attrs))), at + 1);
}

/** A block leaves an empty line, so the caret stays where it was. */
function takeOut(tr: Transaction, at: number, node: Node) {
  const line = node.isBlock && tr.doc.type.schema.nodes.paragraph?.create();
  tr.replaceWith(at, at + 1, line || []).setSelection(Selection.near(tr.doc.resolve(at)));
}

/** With the expression still selected, the next key would replace it. */
function goOnAfter(tr: Transaction, end: number, node: Node) {
  const needsLine = node.isBlock && !tr.doc.resolve(end).nodeAfter?.isTextblock;
  const line = needsLine && tr.doc.type.schema.nodes.paragraph?.create();
  if (line) tr.insert(end, line);
  tr.setSelection(Selection.near(tr.doc.resolve(end)));
}

const popoverPlugin = (editor: Editor) =>
  new Plugin<number | null>({
    key: opened,
    state: {
      init: () => null,
      apply(tr, position) {
        const asked: number | null | undefined = tr.getMeta(opened);
        if (asked !== undefined || position === null) return asked ?? null;
        const moved = tr.mapping.map(position);
        return isMath(tr.doc.nodeAt(moved)) ? moved : null;
      },
    },
    props: {
      handleClickOn(view, _, node, position, event, isDirect) {
        if (!isDirect || !isMath(node) || event.shiftKey || !view.editable) return false;
        const { tr } = view.state;
        openAt(tr, position);
        view.dispatch(tr);
        return true;
      },
    },
    view() {
      let popover: ReactRenderer<unknown, MathPopoverProps> | undefined;
      function destroy() {
        popover?.destroy();
        popover = undefined;
      }
      return {
        destroy,
        update(view) {
          const position = opened.getState(view.state);
          const props = typeof position === 'number' && popoverProps(editor, position);
          if (!props) return destroy();
          if (popover) return popover.updateProps(props);
          popover = new ReactRenderer(MathPopover, { editor, props });
          // Beside the text, so that a dialog around it does not make the popover inert.
          view.dom.after(popover.element);
        },
      };
    },
  });

/** Maths in rich text, with its own popover. Nothing that is typed turns into maths by itself. */
export const Maths = Extension.create<{ blocks: boolean }>({
  name: 'maths',
  // Before the keys that split a block.
  priority: 200,
  addOptions: () => ({ blocks: true }),
  addExtensions() {
    return this.options.blocks ? [InlineMath, BlockMath] : [InlineMath];
  },
  addKeyboardShortcuts: () => ({
    'Mod-Alt-m': ({ editor }) => editor.commands.command(insertMath('math')),
    Enter: ({ editor }) => editor.commands.command(editMath),
  }),
  addProseMirrorPlugins() {
    return [popoverPlugin(this.editor)];
  },
});
