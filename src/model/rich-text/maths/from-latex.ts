// Brings Temml, so import it lazily.
import temml from 'temml';
import type { MathAttrs } from '../rich-text.ts';
import { inOneLine } from './in-one-line.ts';
import { element, MathMistake, type MathTree, parseMathml, writeMathml } from './math-tree.ts';
import { toCore } from './to-core.ts';

const MAX_LATEX_LENGTH = 10_000;

export interface Converted {
  /** For a `math` or `mathBlock` node. After a mistake, `mathml` is blank and `latex` is kept. */
  attrs: MathAttrs;
  /** What is wrong, in words for the author. */
  mistake?: string;
}

export interface MathOptions {
  /** Whether it is for a `mathBlock`. */
  display?: boolean;
}

/** What MathLive and MathJax write, in Temml's terms. */
const MACROS = {
  '\\placeholder': '\\square',
  '\\differentialD': '\\mathrm{d}',
  '\\exponentialE': '\\mathrm{e}',
  '\\imaginaryI': '\\mathrm{i}',
  // Temml's own would draw a carried digit as a power.
  '\\overset': '\\stackrel{#1}{#2}',
  '\\cancelto': '\\stackrel{#1}{\\cancel{#2}}',
  '\\mleft': '\\left',
  '\\mright': '\\right',
  '\\displaylines': '\\begin{gathered}#1\\end{gathered}',
};

/** Never throws. */
export function mathFromLatex(latex: string, { display = false }: MathOptions = {}): Converted {
  if (latex.trim() === '') return { attrs: { latex, mathml: '' } };
  try {
    return { attrs: { latex, mathml: toStoredMathml(typeset(latex, display)) } };
  } catch (error) {
    return { attrs: { latex, mathml: '' }, mistake: explain(error) };
  }
}

export function typeset(latex: string, display = false): MathTree {
  if (latex.length > MAX_LATEX_LENGTH)
    throw new MathMistake('An expression may have at most 10,000 characters.');
  const source = latex
    // TeX would take the sign in "50% of 8" for a comment, and drop the rest without a word.
    .replace(/\\.|(?<=\d ?)%|%(?!.*\n)/g, (found) => (found === '%' ? '\\%' : found))
    .replace(/\\enclose\s*\{longdiv\}(\[[^\]]*\])?/g, '\\longdiv');
  const options = { displayMode: display, throwOnError: true, macros: { ...MACROS } };
  const markup = temml.renderToString(source, options);
  if (/<a\s/.test(markup))
    throw new MathMistake('An expression cannot refer to another by a label.');
  return parseMathml(markup);
}

/** The standard `alttext` holds the expression in one line, which `plainTextOf` then need not work out. */
export function toStoredMathml({ children }: MathTree): string {
  const row = toCore(element('mrow', children));
  const lookalikes: Record<string, string> = {
    '<': '＜',
    '>': '＞',
    '&': '＆',
    '"': '”',
    '{': '{ ',
  };
  const line = inOneLine(row).replace(/[<>&"]|\{(?=\{)/g, (sign) => lookalikes[sign] ?? sign);
  return `<math alttext="${line}">${row.children.map(writeMathml).join('')}</math>`;
}

export function explain(error: unknown): string {
  if (error instanceof MathMistake) return error.message;
  // Temml goes on to quote the source.
  const [said = ''] = String(error instanceof Error ? error.message : error)
    .trim()
    .split(/ at (?:position|end of input)|\n/);
  const unknown = /^(?:Unsupported function name|Undefined control sequence): (\S+)/.exec(said);
  if (unknown) return `There is no command ${unknown[1]}. Check its spelling.`;
  if (/(expected|Expected) '\}'/.test(said))
    return 'Something is not finished: a { has no }, or a part is missing.';
  if (/^Expected 'EOF', got '\}'/.test(said)) return 'A } has no { before it.';
  if (/^Expected '\\right'/.test(said)) return 'A \\left has no \\right.';
  if (/^Expected group after/.test(said)) return 'Something must follow ^ or _.';
  if (said.includes("'$'")) return 'Leave out the $ signs around maths. For money, write \\$.';
  if (said.includes('only in display mode')) return 'This can only be drawn on a line of its own.';
  return error instanceof temml.ParseError
    ? `${said.replace(/\.$/, '')}.`
    : 'This cannot be read as LaTeX.';
}
