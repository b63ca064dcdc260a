import type { Schema } from '../../../../model/index.ts';

/** Whole numbers, unless the schema gives a fractional `multipleOf`. */
export function takesFractions({ multipleOf = 1 }: Schema): boolean {
  return !Number.isInteger(multipleOf);
}

/** What is wrong with the text as a value of this schema, or else the value. Blank is unset. */
export function parseNumber(
  text: string,
  schema: Schema,
): { value: number | undefined } | { error: string } {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  // Full-width digits come from East Asian keyboards, and the true minus sign from pasted text.
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  if (plain === '') return { value: undefined };

  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  if (!takesFractions(schema) && !Number.isSafeInteger(value))
    return { error: 'Enter a whole number.' };
  if (!Number.isFinite(value)) return { error: 'Enter a number, such as 0.5.' };
  if (value < minimum) return { error: `Enter ${minimum} or more.` };
  if (value > maximum) return { error: `Enter ${maximum} or less.` };
  return { value };
}
