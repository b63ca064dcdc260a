// Values that are written as one number or text.
import { own } from '../../json/json.ts';
import { isTokenName } from '../tokens.ts';
import { calculate, isArithmetic, MixedUnits, parseQuantity, type Quantity } from './arithmetic.ts';
import { refuse, respellAliases } from './source-token.ts';

export interface Converted {
  /** Absent where the token is nothing but its parts. */
  css?: string;
  /** What one CSS value cannot hold, by the suffix of the token that it becomes. */
  parts?: [suffix: string, css: string][];
  /** The number that it comes to, before any unit is supplied. */
  quantity?: Quantity;
  /** Whether `css` comes to a number with no unit. */
  isUnitless?: boolean;
}

export type Lookup = (tokenName: string) => Converted | undefined;

const LENGTH =
  /^(dimension|siz(e|ing)|spac(e|ing)|\w+Spacing|border(Radius|Width)\w*|fontSize|paragraphIndent|(min|max)?(width|height)|\w*padding\w*|gap)s?$/i;
const TEXT_TYPES = ['text', 'string', 'content'];
const WEIGHTS: Record<string, number> = {
  thin: 100,
  hairline: 100,
  extralight: 200,
  ultralight: 200,
  light: 300,
  normal: 400,
  regular: 400,
  book: 400,
  medium: 500,
  semibold: 600,
  demibold: 600,
  bold: 700,
  extrabold: 800,
  ultrabold: 800,
  black: 900,
  heavy: 900,
  extrablack: 950,
  ultrablack: 950,
};

/** No text is set with lines more than this many times its size, so a larger number is a length. */
const MAX_LINE_HEIGHT_FACTOR = 4;

/** Whether a number with no unit means pixels, as design tools write them. */
function isInPixels(type: string, amount = 0): boolean {
  return LENGTH.test(type) || (/^lineHeight/i.test(type) && amount > MAX_LINE_HEIGHT_FACTOR);
}

export const formatNumber = (amount: number) => String(Number(amount.toFixed(6)));

function quote(text: string): string {
  return text.includes('"') ? `'${text}'` : `"${text}"`;
}

export function convertScalar(written: string, type: string, lookup: Lookup): Converted {
  const text = respellAliases(written).trim();
  if (text === '') refuse('It has no value.');
  if (isTokenName(text)) return convertAlias(text, type, lookup(text));
  if (TEXT_TYPES.includes(type)) {
    if (/\{.+\}/.test(written)) refuse('CSS cannot put a reference inside text.');
    return { css: /^(["']).*\1$/.test(written) ? written : quote(written) };
  }
  if (/^fontFamil/.test(type)) return { css: fontFamilies([text]) };
  if (/^fontWeight/.test(type) && /^[a-z _-]+$/i.test(text)) return convertWeight(text);
  if (type === 'asset' && !text.startsWith('url(')) return { css: `url(${quote(written)})` };
  if (type === 'color' && /^(#(?!([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$)\S*|[\d.]+)$/i.test(text))
    refuse(`"${text}" is not a colour.`);

  const terms = splitTerms(withAlphas(text)).map((term) => convertTerm(term, type, lookup));
  const [first] = terms;
  return first && terms.length === 1 ? first : { css: terms.map(({ css }) => css).join(' ') };
}

function convertAlias(name: string, type: string, target: Converted | undefined): Converted {
  if (!target) return { css: name };
  if (target.isUnitless && isInPixels(type, target.quantity?.amount))
    return { css: `calc(${name} * 1px)`, quantity: target.quantity };
  const parts = target.parts?.map(([suffix]): [string, string] => [suffix, `${name}-${suffix}`]);
  return { ...target, css: target.css && name, parts };
}

/** Quotes the names that CSS would not take bare. An entry may itself be a list with commas. */
export function fontFamilies(families: readonly string[]): string {
  return families
    .flatMap((stack) => stack.match(/\s*(?:"[^"]*"|'[^']*'|[^,]+)/g) ?? [])
    .map((family) => respellAliases(family).trim())
    .filter((family) => family !== '')
    .map((family) => (/^(["'$]|-?[a-z][\w-]*$)/i.test(family) ? family : quote(family)))
    .join(', ');
}

function convertWeight(text: string): Converted {
  const [, name, slant] =
    /^(.*?)(italic|oblique)?$/.exec(text.toLowerCase().replace(/[ _-]/g, '')) ?? [];
  const weight = own(WEIGHTS, name || 'regular') ?? refuse(`"${text}" is not a known font weight.`);
  return { css: String(weight), parts: slant ? [['fontStyle', slant]] : undefined };
}

/** Tokens Studio's `rgba(colour, alpha)` as a relative colour, so that a reference stays one. */
function withAlphas(text: string): string {
  return text.replace(
    /rgba?\(\s*([$#][\p{L}\p{M}\p{N}_-]+)\s*,\s*([^,()]+?)\s*\)/gu,
    'rgb(from $1 r g b / $2)',
  );
}

/** Splits `$a * 2 $b` into `$a * 2` and `$b`: at spaces outside brackets with no operator beside. */
function splitTerms(text: string): string[] {
  const terms: string[] = [];
  let depth = 0;
  let isOpen = false;
  for (const word of text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []) {
    const continues = terms.length > 0 && (isOpen || /^([*/^]|[+-]$)/.test(word));
    terms.push(continues ? `${terms.pop()} ${word}` : word);
    depth += word.split('(').length - word.split(')').length;
    isOpen = depth > 0 || /[-+*/^]$/.test(word);
  }
  return terms;
}

function convertTerm(term: string, type: string, lookup: Lookup): Converted {
  if (isTokenName(term)) return convertAlias(term, type, lookup(term));
  const literal = parseQuantity(term);
  if (literal) return convertQuantity(literal, type);
  if (!isArithmetic(term)) return { css: term };
  try {
    const quantityOf = (name: string) =>
      lookup(name)?.quantity ??
      refuse(`Its arithmetic needs ${name}, and the files give no number for that.`);
    return convertQuantity(calculate(term, quantityOf), type);
  } catch (error) {
    if (!(error instanceof MixedUnits)) throw error;
    if (/\^|(?<!min|max)(?<=[a-z])\(/.test(term)) refuse(`"${term}" mixes units.`);
    return { css: `calc(${term.replace(/\s*\+\s*/g, ' + ')})` };
  }
}

function convertQuantity(quantity: Quantity, type: string): Converted {
  const { amount, unit } = quantity;
  if (unit === '%' && /^letterSpacing/.test(type))
    return { css: `${formatNumber(amount / 100)}em`, quantity };
  const shownUnit = unit || (isInPixels(type, amount) ? 'px' : '');
  return { css: formatNumber(amount) + shownUnit, quantity, isUnitless: shownUnit === '' };
}
