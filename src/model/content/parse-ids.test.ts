import { expect, test } from 'vitest';
import { parseIds } from './parse-ids.ts';

test.each([
  'a\nb\nc',
  'a,b,c',
  ' a , b\n\n,c,\n',
  'a,b,a\nc,b',
  '\uFEFFa\r\nb\r\nc\r\n',
  'a\rb\rc',
  'a\tb;c',
  '"a","b",“c”',
  'a\u00A0,\u200Bb,c\u200E',
])('%j holds a, b and c', (text) => {
  expect(parseIds(text)).toEqual(['a', 'b', 'c']);
});

test('blank text holds no ids, and an id keeps its case and inner spaces', () => {
  expect(parseIds(' ,\n\uFEFF, ""')).toEqual([]);
  expect(parseIds('A,a,two words')).toEqual(['A', 'a', 'two words']);
});
