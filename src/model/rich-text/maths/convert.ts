// Makes the attributes of a maths node from LaTeX or from anybody's MathML, in a browser or in Node.
// It brings Temml and mathml-to-latex, so import it lazily.
import { MathMLToLaTeX } from 'mathml-to-latex';
import { own } from '../../json/json.ts';
import {
  type Converted,
  explain,
  type MathOptions,
  mathFromLatex,
  toStoredMathml,
  typeset,
} from './from-latex.ts';
import { inOneLine } from './in-one-line.ts';
import { element, type MathTree, parseMathml, writeMathml } from './math-tree.ts';
import { toCore } from './to-core.ts';

export { type Converted, type MathOptions, mathFromLatex };

/** Chromium ignores `mathvariant`, and needs Unicode's own letters. */
const ALPHABETS: Record<string, string> = {
  bold: 'mathbf',
  'bold-italic': 'boldsymbol',
  'double-struck': 'mathbb',
  script: 'mathcal',
  fraktur: 'mathfrak',
  'sans-serif': 'mathsf',
  monospace: 'mathtt',
};

/**
 * Takes the markup of one `<math>` element, and never throws. Where the source has its LaTeX, that is
 * kept and typeset. Otherwise pupils get the source's own MathML, since LaTeX made from it loses detail.
 * `display` is the source's own unless it is given.
 */
export function mathFromMathml(
  markup: string,
  options: MathOptions = {},
): Converted & { display: boolean } {
  let { display = false } = options;
  let latex = markup
    .replace(/<[^<>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  try {
    const source = parseMathml(markup);
    display =
      options.display ??
      (source.attributes.display === 'block' || source.attributes.mode === 'display');
    const given = latexIn(source);
    const typesetAgain = given ? mathFromLatex(given, { display }) : undefined;
    if (typesetAgain?.attrs.mathml) return { ...typesetAgain, display };

    latex = given || latex;
    const mathml = toStoredMathml(withAlphabets(source));
    return { attrs: { latex: given || toLatex(source), mathml }, display };
  } catch (error) {
    return { attrs: { latex, mathml: '' }, mistake: explain(error), display };
  }
}

/** An annotation of a part is not the whole expression's. */
function latexIn({ tag, children }: MathTree): string | undefined {
  if (tag !== 'semantics')
    return children.length === 1 && children[0] ? latexIn(children[0]) : undefined;
  const isTex = (one: MathTree) =>
    one.tag === 'annotation' && /tex$/i.test(one.attributes.encoding ?? '');
  return children.find(isTex)?.text.trim();
}

function toLatex({ children }: MathTree): string {
  const latex = MathMLToLaTeX.convert(
    `<math>${writeMathml(toCore(element('mrow', children)))}</math>`,
  );
  return latex.replaceAll('\\overline{\\left.\\right)', '\\longdiv{');
}

function withAlphabets(tree: MathTree, inherited = ''): MathTree {
  const variant = tree.attributes.mathvariant ?? inherited;
  const command = own(ALPHABETS, variant);
  const text = command
    ? tree.text.replace(/[a-z\d]+/gi, (letters) => inOneLine(typeset(`\\${command}{${letters}}`)))
    : tree.text;
  return { ...tree, text, children: tree.children.map((child) => withAlphabets(child, variant)) };
}
