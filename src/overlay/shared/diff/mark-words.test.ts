import { expect, test } from 'vitest';
import { markWords } from './mark-words.ts';

const marked = (from, to) =>
  markWords(from, to)
    .map(({ mark, text }) => ({ del: `[${text}]`, ins: `{${text}}` })[mark] ?? text)
    .join('');

test.each([
  ['Is three quarters more?', 'Is one half more?', 'Is [three quarters]{one half} more?'],
  ['Warm up', 'Warm up slowly', 'Warm up{ slowly}'],
  ['Warm up', 'Cool down', '[Warm up]{Cool down}'],
  ['', 'New words', '{New words}'],
  ['/the-moon', '/the-sun', '[/the-moon]{/the-sun}'],
  ['Bold', 'Bold', 'Bold'],
])('%j to %j reads %j', (from, to, expected) => {
  expect(marked(from, to)).toBe(expected);
});

test('a long text is cut to the words around its difference', () => {
  const filler = 'word '.repeat(100);
  expect(marked(`${filler}old ${filler}`, `${filler}new ${filler}`)).toMatch(
    /^…( word){5,12} \[old\]\{new\} (word ){5,12}…$/,
  );
});
