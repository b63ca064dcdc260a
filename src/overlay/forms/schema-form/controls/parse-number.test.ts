import { expect, test } from 'vitest';
import { parseNumber } from './parse-number.ts';

test.each([
  [' 3 ', {}, { value: 3 }],
  ['１２', {}, { value: 12 }],
  ['−2', {}, { value: -2 }],
  ['0', {}, { value: 0 }],
  ['', { minimum: 1 }, { value: undefined }],
  ['0.25', { multipleOf: 0.05 }, { value: 0.25 }],
  ['0.25', {}, { error: 'Enter a whole number.' }],
  ['0x10', {}, { error: 'Enter a whole number.' }],
  ['1,5', { multipleOf: 0.5 }, { error: 'Enter a number, such as 0.5.' }],
  ['0', { minimum: 1 }, { error: 'Enter 1 or more.' }],
  ['7', { maximum: 6 }, { error: 'Enter 6 or less.' }],
  ['0', { exclusiveMinimum: 0 }, { error: 'Enter more than 0.' }],
  ['9', { exclusiveMaximum: 9 }, { error: 'Enter less than 9.' }],
  ['12', { multipleOf: 5 }, { error: 'Enter a multiple of 5.' }],
  ['0.3', { multipleOf: 0.1 }, { value: 0.3 }],
])('%j under %j gives %j', (text, schema, expected) => {
  expect(parseNumber(text, schema)).toEqual(expected);
});
