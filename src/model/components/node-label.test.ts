import { expect, test } from 'vitest';
import { labelAsCopy, toNodeLabel } from './node-label.ts';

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

test('a copy is told from its original by its label, and gains none if it had none', () => {
  const labelled = (nodeLabel) => ({ id: 'a', settings: { _editor: { nodeLabel } } });
  expect(labelAsCopy(labelled('Intro'))).toEqual(labelled('Intro (copy)'));
  expect(labelAsCopy({ id: 'a' })).toEqual({ id: 'a' });
});
