import { expect, test } from 'vitest';
import { assets, node, page, section } from '../../../model/testing/builders.ts';
import { createRowLister } from './rows.ts';

const view = { catalogue: undefined, opened: new Set(['a/a-root']), search: '' };
const a = section('a', node('a-root', [node('child')]));
const levels = { template: 'frame', page: 'lesson' };
const inBrief = (rows) => rows.map(({ label, ref }) => (ref ? `${ref.owner}:${label}` : label));

test('an edit makes new rows for its own section only', () => {
  const listRows = createRowLister(view);
  const lesson = page('lesson', ['a', 'b']);
  const before = listRows({ levels }, assets(lesson, a, section('b')));
  const after = listRows({ levels }, assets(lesson, a, section('b', node('x'), { title: 'New' })));

  expect(inBrief(after)).toEqual(['Page', 'lesson:a', 'lesson:Box', 'lesson:New']);
  expect(after.slice(1).map((row) => before.includes(row))).toEqual([true, true, false]);
});

test('a section that moves to another level, or is on two, has rows for where it is', () => {
  const listRows = createRowLister({ ...view, opened: new Set() });
  const list = (onFrame, onLesson) =>
    inBrief(listRows({ levels }, assets(page('frame', onFrame), page('lesson', onLesson), a)));

  expect(list([], ['a'])).toEqual(['Template', 'Page', 'lesson:a']);
  expect(list(['a'], [])).toEqual(['Template', 'frame:a', 'Page']);
  expect(list(['a'], ['a'])).toEqual(['Template', 'frame:a', 'Page', 'lesson:a']);
});
