import { describeFault } from '../../../../model/components/schemas/describe-fault.ts';
import type { Schema } from '../../../../model/index.ts';
import type { Reading } from '../use-typed-text.ts';

/** Whole numbers, unless the schema gives a fractional `multipleOf`. */
export function takesFractions({ multipleOf = 1 }: Schema): boolean {
  return !Number.isInteger(multipleOf);
}

/** What is wrong with the text as a value of this schema, or else the value. Blank is unset. */
export function parseNumber(text: string, schema: Schema): Reading {
  // Full-width digits come from East Asian keyboards, and the true minus sign from pasted text.
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  if (plain === '') return { value: undefined };

  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  if (!takesFractions(schema) && !Number.isSafeInteger(value))
    return { error: 'Enter a whole number.' };
  if (!Number.isFinite(value)) return { error: 'Enter a number, such as 0.5.' };
  const broken = findBrokenLimit(value, schema);
  return broken ? { error: describeFault(broken, schema) } : { value };
}

function findBrokenLimit(value: number, schema: Schema): keyof Schema | undefined {
  if (value < (schema.minimum ?? -Infinity)) return 'minimum';
  if (value > (schema.maximum ?? Infinity)) return 'maximum';
  if (value <= (schema.exclusiveMinimum ?? -Infinity)) return 'exclusiveMinimum';
  if (value >= (schema.exclusiveMaximum ?? Infinity)) return 'exclusiveMaximum';
  // In binary fractions, 0.3 is not quite three times 0.1.
  const steps = value / (schema.multipleOf ?? 1);
  return Math.abs(steps - Math.round(steps)) > 1e-6 ? 'multipleOf' : undefined;
}
