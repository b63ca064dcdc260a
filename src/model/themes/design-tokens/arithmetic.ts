import { own } from '../../json/json.ts';
import { refuse } from './source-token.ts';

export type Quantity = { amount: number; unit: string };

const QUANTITY = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z%]*)$/i;
const WORD = /\$[\p{L}\p{M}\p{N}_-]+|(?:\d+\.?\d*|\.\d+)[a-z%]*|[a-z]+|\S/giu;
const MAX_WORDS = 500;

const FUNCTIONS: Record<string, (...amounts: number[]) => number> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  pow: Math.pow,
  round: Math.round,
  roundTo: (amount, digits = 0) => Math.round(amount * 10 ** digits) / 10 ** digits,
  sqrt: Math.sqrt,
  trunc: Math.trunc,
};

/** Units that only the browser can add up. */
export class MixedUnits extends Error {}

export function parseQuantity(text: string): Quantity | undefined {
  const [, amount, unit = ''] = QUANTITY.exec(text.trim()) ?? [];
  return amount ? { amount: Number(amount), unit } : undefined;
}

/** Whether a value is made only of numbers, references, operators and known functions. */
export function isArithmetic(text: string): boolean {
  const words = text.match(WORD) ?? [];
  return (
    words.some((word) => /^[-+*/^(]$/.test(word)) &&
    words.some((word) => /^[$\d.]/.test(word)) &&
    words.every((word) => /^(\$.|\.?\d|[-+*/^(),]$)/.test(word) || own(FUNCTIONS, word))
  );
}

/** A number without a unit takes that of the others, as in Tokens Studio. */
function sharedUnit(quantities: readonly Quantity[]): string {
  const [unit = '', other] = new Set(quantities.map((each) => each.unit).filter(Boolean));
  if (other) throw new MixedUnits();
  return unit;
}

function combine(left: Quantity, operator: string, right: Quantity): Quantity {
  const unit = sharedUnit([left, right]);
  if (operator === '+') return { amount: left.amount + right.amount, unit };
  if (operator === '-') return { amount: left.amount - right.amount, unit };
  if (operator === '*') return { amount: left.amount * right.amount, unit };
  if (operator === '^') return { amount: left.amount ** right.amount, unit };
  return { amount: left.amount / right.amount, unit: left.unit && right.unit ? '' : unit };
}

export function calculate(text: string, quantityOf: (name: string) => Quantity): Quantity {
  const words: string[] = text.match(WORD) ?? [];
  const malformed = () => refuse(`"${text}" is not arithmetic that can be worked out.`);
  const take = (...wanted: string[]) =>
    wanted.includes(words[0] ?? '') ? words.shift() : undefined;

  function chain(operators: string[], operand: () => Quantity): Quantity {
    let result = operand();
    for (let operator = take(...operators); operator; operator = take(...operators))
      result = combine(result, operator, operand());
    return result;
  }
  const sum = (): Quantity => chain(['+', '-'], () => chain(['*', '/'], power));

  function power(): Quantity {
    if (take('-')) return combine({ amount: -1, unit: '' }, '*', power());
    const base = atom();
    return take('^') ? combine(base, '^', power()) : base;
  }

  function atom(): Quantity {
    const word = words.shift() ?? '';
    if (word.startsWith('$')) return quantityOf(word);
    if (word === '(') {
      const inner = sum();
      return take(')') ? inner : malformed();
    }
    const apply = own(FUNCTIONS, word);
    if (!apply) return parseQuantity(word) ?? malformed();
    if (!take('(')) malformed();
    const given = [sum()];
    while (take(',')) given.push(sum());
    if (!take(')')) malformed();
    return { amount: apply(...given.map(({ amount }) => amount)), unit: sharedUnit(given) };
  }

  if (words.length > MAX_WORDS) malformed();
  const result = sum();
  if (words.length > 0) malformed();
  return Number.isFinite(result.amount) ? result : refuse(`"${text}" comes to no number.`);
}
