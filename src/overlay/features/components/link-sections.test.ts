import { expect, test } from 'vitest';
import { apply } from '../../../model/index.ts';
import { assets, outlet, page, section } from '../../../model/testing/builders.ts';
import { linkSections } from './link-sections.ts';

const levels = [page('lesson', ['a']), page('root', ['header'])];
const sections = ['a', 'b', 'c', 'header'].map((id) => section(id));
const all = assets(...levels, ...sections, outlet('first'), outlet('second'));

test('links what it can in the order given, and says why not for the rest', () => {
  const ids = ['c', 'nothing', 'a', 'header', 'root', 'first', 'second', 'b'];
  const { edits, skipped } = linkSections(all, 'lesson', ids, levels);

  expect(apply(all, edits).get('lesson').section_ids).toEqual(['a', 'c', 'first', 'b']);
  expect(skipped).toEqual([
    { id: 'nothing', reason: 'Nothing has this id.' },
    { id: 'a', reason: 'Present already, in lesson.' },
    { id: 'header', reason: 'Present already, in root.' },
    { id: 'root', reason: '"root" is not a section.' },
    { id: 'second', reason: 'A page can hold only one outlet.' },
  ]);
});
