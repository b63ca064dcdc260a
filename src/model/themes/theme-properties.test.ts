import { expect, test } from 'vitest';
import { placeToken, tokenNameOf, withThemeIncludes } from './theme-properties.ts';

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

test.each([
  ['$card-grid-gap', 'CardGrid', 'gap'],
  ['$card-radius', 'Card', 'radius'],
  ['$card-grid-shadow', 'CardGrid', undefined],
  ['$brand-primary', undefined, undefined],
])('%s belongs to %s, as %s', (tokenName, id, property) => {
  const definitions = [
    { id: 'Card', theme: { radius: '1px', 'grid-gap': '1px' } },
    { id: 'CardGrid', theme: { gap: '1px' } },
  ];
  const placed = placeToken(tokenName, new Map(definitions.map((each) => [each.id, each])));
  expect([placed?.definition.id, placed?.property]).toEqual([id, property]);
});
