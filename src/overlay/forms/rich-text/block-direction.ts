import { type Command, Extension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { type Direction, directionOfBlock, directionOfText } from '../../../model/index.ts';

const TYPES = ['paragraph', 'heading'];

/** A block that has not changed is the same object, so a keystroke reads only its own. */
const directions = new WeakMap<Node, Direction>();

function directionOf(block: Node): Direction {
  const direction = directions.get(block) ?? directionOfBlock(block.toJSON());
  directions.set(block, direction);
  return direction;
}

/**
 * Runs each block the way that pupils get it. Tiptap's own `textDirection` would write a `dir` into
 * every node of every document.
 */
export const BlockDirection = Extension.create({
  name: 'blockDirection',
  addGlobalAttributes: () => [
    { types: TYPES, attributes: { dir: { default: null, parseHTML: readPastedDirection } } },
  ],
  addProseMirrorPlugins: () => [new Plugin({ props: { decorations: ({ doc }) => decorate(doc) } })],
});

/** Google Docs marks every paragraph `ltr`, which says nothing unless its letters run the other way. */
function readPastedDirection(element: HTMLElement): Direction | null {
  const given = element.closest<HTMLElement>('[dir]')?.dir || element.style.direction;
  if (given === 'rtl') return given;
  return given === 'ltr' && directionOfText(element.textContent ?? '') === 'rtl' ? given : null;
}

function decorate(doc: Node): DecorationSet {
  const decorations: Decoration[] = [];
  doc.descendants((node, position, parent) => {
    const dir = directionOf(node);
    const around = parent && parent !== doc ? directionOf(parent) : 'ltr';
    if (dir !== around)
      decorations.push(Decoration.node(position, position + node.nodeSize, { dir }));
    return !node.isTextblock;
  });
  return DecorationSet.create(doc, decorations);
}

/** Turns the selected paragraphs and headings to run the other way from the first of them. */
export const switchDirection: Command = ({ tr }) => {
  const { from, to, $from } = tr.selection;
  const dir = directionOf($from.parent) === 'rtl' ? 'ltr' : 'rtl';
  tr.doc.nodesBetween(from, to, (node, position) => {
    if (TYPES.includes(node.type.name)) tr.setNodeAttribute(position, 'dir', dir);
  });
  return true;
};
