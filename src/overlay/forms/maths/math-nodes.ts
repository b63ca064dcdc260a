import { Node } from '@tiptap/core';
import type { Node as PmNode } from '@tiptap/pm/model';
import { drawExpression } from './draw-expression.ts';

/** An expression is one atom. Its view has no React in it, since a text may hold hundreds. */
const defineMath = (name: string, tag: 'span' | 'div') =>
  Node.create({
    name,
    group: tag === 'span' ? 'inline' : 'block',
    inline: tag === 'span',
    atom: true,

    addAttributes: () => ({ latex: keptAsData('latex'), mathml: keptAsData('mathml') }),
    // Where there are no blocks, a pasted one comes in as inline maths.
    parseHTML: () => [
      {
        tag: `${tag === 'div' ? tag : ''}[data-latex][data-mathml]`,
        priority: tag === 'div' ? 52 : 51,
      },
    ],
    renderHTML: ({ node, HTMLAttributes }) => [tag, HTMLAttributes, String(node.attrs.latex)],
    renderText: ({ node }) =>
      tag === 'span' ? `\\(${node.attrs.latex}\\)` : `\\[${node.attrs.latex}\\]`,

    addNodeView:
      () =>
      ({ node }) => {
        const dom = document.createElement(tag);
        dom.className = 'expression';
        let shown: PmNode | undefined;
        function update(next: PmNode) {
          if (next.type !== node.type) return false;
          if (next.attrs !== shown?.attrs) drawExpression(dom, { type: name, attrs: next.attrs });
          shown = next;
          return true;
        }
        update(node);
        return { dom, update, ignoreMutation: ({ type }) => type !== 'selection' };
      },
  });

function keptAsData(key: string) {
  return {
    default: '',
    validate: 'string',
    // Left to itself, Tiptap would read "12" as a number.
    parseHTML: (element: HTMLElement) => element.getAttribute(`data-${key}`),
    renderHTML: (attributes: Record<string, string>) => ({ [`data-${key}`]: attributes[key] }),
  };
}

export const InlineMath = defineMath('math', 'span');
export const BlockMath = defineMath('mathBlock', 'div');
