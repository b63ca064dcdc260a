import { expect, test } from 'vitest';
import { changeWhole } from './change-whole.ts';

const change = (value, inner, from, to, shown?) =>
  changeWhole({ path: ['list'], value }, { path: ['list', ...inner.split('.')], from, to }, shown);

test("a colleague's change beside the field is kept, and one to the field is not taken as seen", () => {
  expect(change([{ a: 'theirs' }, { a: 'beside' }], '0.a', 'old', 'mine')).toEqual({
    from: [{ a: 'old' }, { a: 'beside' }],
    to: [{ a: 'mine' }, { a: 'beside' }],
  });
});

test('a cleared key is absent, and a cleared item keeps its place', () => {
  expect(change([{ a: 1, b: 2 }], '0.a', 1, undefined).to).toStrictEqual([{ b: 2 }]);
  expect(change([1, 2], '0', 1, undefined).to).toEqual([null, 2]);
});

test('objects are made on the way to a value, and not to its absence', () => {
  expect(change([{}], '0.a.b', undefined, 1)).toEqual({ from: [{}], to: [{ a: { b: 1 } }] });
});

test('the first change to a default writes all of it', () => {
  expect(change(undefined, '1', 'b', 'c', ['a', 'b'])).toEqual({ from: undefined, to: ['a', 'c'] });
});
