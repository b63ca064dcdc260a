import { expect, test } from 'vitest';
import { applyToRecords, NO_RECORDS, relocate, removeItem, setValue } from '../index.ts';
import { assets, node, page, section, slot } from '../testing/builders.ts';
import { describeAssets, describeEdits } from './describe-edits.ts';

const names = { catalogue: undefined, asset: (id) => id };
const card = node('x', undefined, { text: { title: 'Warm up' } });
const start = assets(
  page('p', ['plan', 'quiz']),
  section('plan', node('root', [card])),
  section('quiz', node('root', [])),
);
const before = { ...NO_RECORDS, assets: start };
const describe = (edits, from = before) =>
  describeEdits(edits, from, applyToRecords(from, edits), names);
const told = (changes) =>
  changes.map(({ kind, subject, detail, to }) =>
    [kind, subject, detail, to].filter(Boolean).join(' | '),
  );
const moveCard = (to) =>
  relocate(start, undefined, { list: slot('plan', 'root'), id: 'x' }, to).edits;

test('a node that changes sections is one move, found where it is now', () => {
  const changes = describe(moveCard(slot('quiz', 'root')));
  expect(told(changes)).toEqual(['moved | Box | Warm up, from plan to quiz']);
  expect(changes[0].at).toEqual({ section: 'quiz', node: 'plan~x' });
});

test('so is a node that becomes a section', () => {
  expect(told(describe(moveCard({ asset: 'p', before: null })))).toEqual([
    'moved | Box | Warm up, from plan to a section of its own',
  ]);
});

test('what happens to a node as it moves is told too', () => {
  const edits = moveCard(slot('quiz', 'root'));
  const moved = applyToRecords(before, edits).assets;
  const retitle = setValue(moved, { asset: 'quiz', node: 'plan~x' }, ['text', 'title'], 'Go');
  expect(told(describe([...edits, retitle]))).toEqual([
    'moved | Box | Go, from plan to quiz',
    'changed | Box | Title | Go',
  ]);
});

test('a section that a page drops is removed, though it keeps its nodes', () => {
  expect(told(describe([removeItem(start, { asset: 'p' }, 'plan')]))).toEqual([
    'removed | plan | section, Warm up',
  ]);
});

test("a theme's edits are told", () => {
  const theme = { id: 't', name: 'Sea', tokens: [] };
  const edit = { op: 'set-theme', theme: 't', field: 'name', from: 'Sea', to: 'Sky' };
  expect(told(describe([edit], { ...before, themes: new Map([['t', theme]]) }))).toEqual([
    'changed | Name | Sky',
  ]);
});

test('a new page is told once, without its sections', () => {
  expect(told(describeAssets([...start.keys()], new Map(), start, names))).toEqual([
    'added | p | new page',
  ]);
});
