import { expect, test } from 'vitest';
import { findMarks } from './marks.ts';

const page = { sections: ['one', 'two'].map((id) => ({ id, tree: { id: 'root' } })) };
const slotOf = (asset) => ({ asset, slot: { node: 'root', name: 'items' }, before: null });
const marksOf = (...edits) =>
  findMarks([{ edits, created: [] }], page).map((mark) => Object.values(mark).join(' '));

test('a node that leaves one section for another is marked as moved in both', () => {
  const item = { id: 'a' };
  expect(
    marksOf({ op: 'remove', at: slotOf('one'), item }, { op: 'insert', at: slotOf('two'), item }),
  ).toEqual(['moved one a', 'moved two a']);
});

test('a new section is marked once, at its root, and what is on other pages is not', () => {
  const status = (asset) => ({ op: 'set', asset, path: ['status_id'], to: 2 });
  expect(
    marksOf({ op: 'create', section: { id: 'two' } }, status('two'), status('elsewhere')),
  ).toEqual(['added two root']);
});
