import type { Schema } from '../../../model/index.ts';
import type { Validate } from './types.ts';
import type { Reading } from './use-typed-text.ts';

/**
 * Refuses a text that breaks its schema's pattern, lengths or format. Emptying a field whose rules want
 * something clears it.
 */
export function holdToRules(reading: Reading, schema: Schema, validate?: Validate): Reading {
  const text = 'value' in reading ? reading.value : undefined;
  if (typeof text !== 'string') return reading;
  const { pattern, format, minLength, maxLength, examples } = schema;
  const [problem] = validate?.({ pattern, format, minLength, maxLength, examples }, text) ?? [];
  if (!problem) return reading;
  return text === '' ? { value: undefined } : { error: problem.message };
}
