import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isEqual, reuse } from '../index.ts';

test('gives the next value, and the previous one itself when nothing changed', () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (previous, next) => {
    expect(isEqual(reuse(previous, next), next)).toBe(true);
    expect(reuse(previous, structuredClone(previous))).toBe(previous);
  });
  fc.assert(property, { seed: 1 });
});

test('keeps the identity of the parts that did not change', () => {
  const previous = { same: { a: [1] }, changed: { a: 1 } };
  expect(reuse(previous, { same: { a: [1] }, changed: { a: 2 } }).same).toBe(previous.same);
});
