import { expect, test } from 'vitest';
import { toNodeLabel } from './node-label.ts';

test('a label is trimmed, and a blank one is no label', () => {
  expect(toNodeLabel('  Warm  up \n')).toBe('Warm  up');
  expect(toNodeLabel(' \u00A0')).toBeUndefined();
  expect(toNodeLabel(`${'a'.repeat(119)} b`)).toBe('a'.repeat(119));
});

test.each(['a', '算', 'e\u0301', '👩‍👩‍👧', '🇬🇧'])(
  'a label keeps 120 of %s, each whole',
  (character) => {
    expect(toNodeLabel(` ${character.repeat(121)}`)).toBe(character.repeat(120));
  },
);
