import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, invert } from '../index.ts';
import { assets, node, section } from '../testing/builders.ts';
import { setDifference } from './build.ts';

const target = { asset: 's', node: 'n' };
const holding = (data) => assets(section('s', node('n', undefined, { extended_data: data })));
const dataOf = (all) => all.get('s').tree.extended_data;
const save = (current, opened, saved) =>
  setDifference(current, target, ['extended_data'], opened, saved);

const { object } = fc.letrec((tie) => ({
  object: fc.dictionary(fc.constantFrom('a', 'b', 'constructor', ''), tie('value'), {
    noNullPrototype: true,
  }),
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(0, '', null, false, [], [1]), tie('object')),
}));

test('the difference leads to what was saved, and its inverse leads back', () => {
  fc.assert(
    fc.property(fc.option(object, { nil: undefined }), object, (opened, saved) => {
      const before = holding(opened);
      const edits = JSON.parse(JSON.stringify(save(before, opened ?? {}, saved)));
      const after = apply(before, edits);
      expect(dataOf(after) ?? {}).toEqual(saved);
      expect(dataOf(apply(after, invert(edits)))).toEqual(opened);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("a colleague's change to another key is kept, and one to the same key is refused", () => {
  const opened = { quiz: { mark: 1, tries: 1 } };
  const current = holding({ quiz: { mark: 1, tries: 9 } });
  const saving = (quiz) => dataOf(apply(current, save(current, opened, { quiz })));
  expect(saving({ mark: 2, tries: 1 })).toEqual({ quiz: { mark: 2, tries: 9 } });
  expect(() => saving({ mark: 1, tries: 2 })).toThrow('changed the same value');
});
