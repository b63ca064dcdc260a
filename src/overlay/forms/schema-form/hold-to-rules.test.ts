import { expect, test } from 'vitest';
import { validateSettings } from '../../../model/components/schemas/validate-settings.ts';
import type { Schema } from '../../../model/index.ts';
import { holdToRules } from './hold-to-rules.ts';

const read = (schema: Schema, value: string) => holdToRules({ value }, schema, validateSettings);

test.each([
  [{ format: 'email' }, 'ann.school.org', 'Enter an email address.'],
  [{ format: 'date-time' }, '2027-02-29T08:30:00Z', 'Enter a date and time'],
  [{ format: 'time' }, '25:00:00Z', 'Enter a time'],
  [{ format: 'uri' }, '/search', 'Enter a full address'],
  [{ format: 'uri-reference' }, '/two words', 'without spaces'],
  [{ maxLength: 3 }, 'four', 'Enter at most 3 characters.'],
  [{ minLength: 2 }, 'a', 'Enter at least 2 characters.'],
  [{ pattern: '^[a-z]+$' }, 'two words', 'must match'],
])('%j refuses %j', (schema, text, reason) => {
  expect(read(schema, text)).toEqual({ error: expect.stringContaining(reason) });
});

test.each([
  [{ format: 'email' }, 'ann@school.org'],
  [{ format: 'email', maxLength: 3 }, '{{user.email}}'],
  [{ format: 'paragraph' }, ''],
  [{ format: 'uri-reference' }, '/lesson/分数'],
  [{ maxLength: 2 }, '🐸🐸'],
])('%j takes %j', (schema, value) => {
  expect(read(schema, value)).toEqual({ value });
});

test.each([{ format: 'email' }, { minLength: 1 }, { pattern: '.' }])(
  'emptying clears %j',
  (schema) => {
    expect(read(schema, '')).toEqual({ value: undefined });
  },
);
