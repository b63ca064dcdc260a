// An expression as a line of plain text, such as "2 1/2 + x²", for lists, summaries and search.
import { own } from '../../json/json.ts';
import type { MathTree } from './math-tree.ts';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉';
const ACCENTS = { '˙': '\u0307', ˆ: '\u0302', '‾': '\u0305', '→': '\u20d7', '˜': '\u0303' };
const SPACED = /^[=≠≈<>≤≥+−±×÷⋅→]$/;

export function inOneLine(tree: MathTree): string {
  return read(tree)
    .replace(/[\u2061-\u2064\u200b]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function read({ tag, attributes, children, text }: MathTree): string {
  const parts = children.map(read);
  const [first = '', second = '', third = ''] = parts.map((part) => part.trim());
  switch (tag) {
    case 'mphantom':
    case 'annotation':
      return '';
    case 'mspace':
      return Number.parseFloat(attributes.width ?? '') > 0 ? ' ' : '';
    case 'mo':
      return SPACED.test(text) && attributes.form !== 'prefix' ? ` ${text} ` : text;
    case 'mfrac':
      return /^0\D*$/.test(attributes.linethickness ?? '')
        ? `${first}; ${second}`
        : `${grouped(first)}/${grouped(second)}`;
    case 'msqrt':
      return `√${grouped(parts.join('').trim())}`;
    case 'mroot':
      return `${script(second, RAISED, '^')}√${grouped(first)}`;
    case 'msup':
      return first + script(second, RAISED, '^');
    case 'msub':
    case 'munder':
      return first + script(second, LOWERED, '_');
    case 'mover':
      return first + (own(ACCENTS, second) ?? `[${second}]`);
    case 'msubsup':
    case 'munderover':
      return `${first}${script(second, LOWERED, '_')}${script(third, RAISED, '^')} `;
    case 'menclose':
      return enclosed(parts.join(''), attributes.notation ?? '');
    case 'mtable':
      return parts.map((row) => row.trim()).join('; ');
    case 'mtr':
      return parts.join(' ');
    default:
      return (
        text +
        parts.map((part, index) => (needsSpace(children, index) ? ` ${part}` : part)).join('')
      );
  }
}

/** Two and a half must not read as 21/2, nor half of x as 1/2x. */
function needsSpace(siblings: MathTree[], index: number): boolean {
  const pair = [siblings[index - 1], siblings[index]];
  return pair.every((one) => one && one.tag !== 'mo') && pair.some(isFraction);
}

const isFraction = (tree: MathTree | undefined): boolean =>
  tree?.tag === 'mfrac' || (tree?.children.length === 1 && isFraction(tree.children[0]));

const grouped = (text: string) => (/^[\p{L}\p{N}\p{M}.,□]*$/u.test(text) ? text : `(${text})`);

function script(text: string, digits: string, sign: string): string {
  if (/^\d+$/.test(text)) return text.replace(/\d/g, (digit) => digits.charAt(Number(digit)));
  return /^[′″°∘]*$/.test(text) ? text.replace('∘', '°') : sign + grouped(text);
}

function enclosed(text: string, notation: string): string {
  if (notation === 'longdiv') return `⟌${text}`;
  if (notation === 'top') return text.replace(/\S/gu, '$&\u0305');
  return notation.includes('strike') ? text.replace(/\S/gu, '$&\u0336') : text;
}
