import { loadChunk } from '../../load-chunk.ts';
import type { Reading } from './read-html.ts';

/** Fills in a reading's expressions. The code that typesets is fetched only if there are any. */
export async function settleMaths({ maths, notes }: Reading) {
  if (maths.length === 0) return;
  const { mathFromLatex, mathFromMathml } = await loadChunk(
    () => import('../../../model/rich-text/maths/convert.ts'),
  );
  for (const { node, expression } of maths) {
    const { attrs, mistake } =
      'latex' in expression
        ? mathFromLatex(expression.latex, expression)
        : mathFromMathml(expression.markup, expression);
    node.attrs = attrs;
    if (mistake) notes.add('wrongMaths', attrs.latex);
  }
}
