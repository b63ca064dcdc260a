import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dependenciesOf,
  namesInCycles,
  renameReferences,
  resolveValue,
} from './token-references.ts';

test('only the tokens in a cycle are flagged, and the rest resolve', () => {
  const values = new Map(
    Object.entries({
      $self: '$self',
      $a: '$b',
      $b: 'calc($a * 2)',
      $c: '$a',
      $d: '$e',
      $e: 'red',
      $f: '$gone',
    }),
  );
  expect([...namesInCycles(values)]).toEqual(['$self', '$a', '$b']);
  expect(['$d', '$f', '$self'].map((name) => resolveValue(name, values))).toEqual([
    'red',
    '$gone',
    '$self',
  ]);
});

test('cycles agree with following every name', () => {
  const name = fc.constantFrom('$a', '$b', '$c', '$d', '$e', '$f');
  const property = fc.property(
    fc.array(fc.tuple(name, fc.array(name, { maxLength: 2 }))),
    (pairs) => {
      const values = new Map(pairs.map(([from, targets]) => [from, targets.join(' ')]));
      const followed = [...values].filter(([from, value]) =>
        dependenciesOf(value, values).has(from),
      );
      expect(namesInCycles(values)).toEqual(new Set(followed.map(([from]) => from)));
    },
  );
  fc.assert(property, { seed: 5 });
});

test('a rename leaves longer names and quoted text alone', () => {
  const [token] = renameReferences(
    [{ tokenName: '$x', tokenValue: '$a $a-b "$a" calc($a*2)' }],
    '$a',
    '$z',
  );
  expect(token.tokenValue).toBe('$z $a-b "$a" calc($z*2)');
});
