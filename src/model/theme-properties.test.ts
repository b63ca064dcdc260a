import { expect, test } from 'vitest';
import { followToken, tokenNameOf, withThemeIncludes } from './theme-properties.ts';

test.each([
  ['Card', '$card-gap'],
  ['CardGrid', '$card-grid-gap'],
  ['FAQList', '$faq-list-gap'],
  ['card-grid', '$card-grid-gap'],
])('%s has the token %s', (id, name) => {
  expect(tokenNameOf(id, 'gap')).toBe(name);
});

test('includes are followed through cycles and past missing components', () => {
  const includes = { A: ['B', 'Gone', 'C'], B: ['A', 'D'], C: ['C'], D: [] };
  const catalogue = new Map(
    Object.entries(includes).map(([id, ids]) => [id, { id, 'theme-includes': ids }]),
  );
  expect(withThemeIncludes(catalogue.get('A'), catalogue).map(({ id }) => id)).toEqual([...'ABCD']);
});

test('a reference is followed to its value, and a cycle ends', () => {
  const tokens = Object.entries({ $a: '$b', $b: 'red', $loop: '$loop' }).map(
    ([tokenName, tokenValue]) => ({ tokenName, tokenValue }),
  );
  expect(['$a', '$loop', '$gone'].map((name) => followToken(name, tokens))).toEqual([
    'red',
    '$loop',
    '$gone',
  ]);
});
