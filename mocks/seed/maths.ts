import { mathFromLatex } from 'acetate-editor/maths';
import { isObject, type Json, type NodeSketch, type RichNode } from 'acetate-editor/model';

/** Stops the seed, so that no lesson is published with a mistake in it. */
function typeset(latex: string, display: boolean): RichNode {
  const { attrs, mistake } = mathFromLatex(latex, { display });
  if (mistake) throw new Error(`${latex}: ${mistake}`);
  return { type: display ? 'mathBlock' : 'math', attrs };
}

export const displayed = (latex: string) => typeset(latex, true);

function split(node: RichNode): RichNode[] {
  return (node.text ?? '').split('$').flatMap((text, index) => {
    if (index % 2 === 1) return typeset(text, false);
    return text === '' ? [] : { ...node, text };
  });
}

function rewrite(value: Json | undefined): Json | undefined {
  if (typeof value === 'string' && value.includes('$'))
    return {
      format: 'proseMirror',
      doc: { type: 'doc', content: split({ type: 'text', text: value }) },
    };
  if (Array.isArray(value))
    return value.flatMap((item) =>
      isObject(item) && item.type === 'text' ? split(item as RichNode) : [rewrite(item) ?? null],
    );
  if (!isObject(value) || 'latex' in value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, rewrite(inner)]));
}

/** Makes maths of the LaTeX between dollars, in every text of a sketch. */
export const withMaths = (sketch: NodeSketch) => rewrite(sketch as Json) as NodeSketch;
