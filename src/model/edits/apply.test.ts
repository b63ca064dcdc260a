import { describe, expect, test } from 'vitest';
import {
  apply,
  insertItem,
  invert,
  locate,
  moveItem,
  overwrite,
  removeItem,
  setValue,
  walk,
  withFreshIds,
} from '../index.ts';
import { assets, node, outlet, outline, page, section, slot } from '../testing/builders.ts';

const start = assets(
  page('p', ['s', 't', 'o']),
  page('q'),
  section('s', node('a', [node('b', [node('c')]), node('d', undefined, { text: { x: 'old' } })])),
  section('t', node('e', [node('c')])),
  outlet('o'),
  outlet('o2'),
);
const d = { asset: 's', node: 'd' };

/** Applies an edit as the server would receive it, and checks that its inverse takes it back. */
function run(edit, before = start) {
  const sent = JSON.parse(JSON.stringify([edit]));
  const after = apply(before, sent);
  expect(apply(after, invert(sent))).toEqual(before);
  return after;
}

const treeOf = (after, id = 's') => outline(after.get(id).tree);
const nodeOf = (after, id) => locate(after.get('s').tree, id).node;
const refused = (reason) => expect.objectContaining({ reason });

describe('set', () => {
  test.each([0, false, '', null, 2])('stores %j with its type', (value) => {
    const after = run(setValue(start, d, ['settings', 'n'], value));
    expect(nodeOf(after, 'd').settings.n).toBe(value);
  });

  test('deletes the key when there is no new value', () => {
    expect(nodeOf(run(setValue(start, d, ['text', 'x'], undefined)), 'd').text).toEqual({});
  });

  test('copies only the way down to the node', () => {
    const after = run(setValue(start, d, ['text', 'x'], 'new'));
    expect(nodeOf(after, 'b')).toBe(nodeOf(start, 'b'));
    expect(after.get('t')).toBe(start.get('t'));
  });

  test('lets two editors each add a key to a part that the node lacked', () => {
    const edits = ['x', 'y'].map((key) => setValue(start, d, ['theme', key], key));
    const both = apply(start, edits);
    expect(nodeOf(both, 'd').theme).toEqual({ x: 'x', y: 'y' });
    expect(nodeOf(apply(both, invert([edits[0]])), 'd').theme).toEqual({ y: 'y' });
  });

  test("keeps the views of an asset's extended data true", () => {
    const after = run(
      setValue(start, { asset: 'p' }, ['extended_data', 'settings', 'template'], true),
    );
    expect(after.get('p')).toMatchObject({
      settings: { template: true },
      is_a_cloneable_template: true,
    });
  });

  test('treats __proto__ as a plain key', () => {
    const after = run(setValue(start, d, ['settings', '__proto__', 'polluted'], true));
    expect(JSON.stringify(nodeOf(after, 'd').settings)).toContain('"__proto__":{"polluted":true}');
    expect({}.polluted).toBeUndefined();
  });

  test.each([
    ['changed', { ...d, path: ['text', 'x'], from: 'other' }],
    ['changed', { ...d, path: ['text', 'x', 'deeper'] }],
    ['gone', { asset: 's', node: 'nobody', path: ['text', 'x'] }],
    ['gone', { asset: 'nothing', path: ['extended_data', 'x'] }],
    ['invalid', { ...d, path: ['id'], from: 'd' }],
    ['invalid', { ...d, path: ['slotMap'] }],
    ['invalid', { ...d, path: ['theme'] }],
    ['invalid', { asset: 'p', path: ['status_id'], from: 1 }],
  ])('is refused as %s: %j', (reason, edit) => {
    expect(() => apply(start, [{ op: 'set', to: 'new', ...edit }])).toThrow(refused(reason));
  });
});

describe('insert, move and remove', () => {
  test.each([
    ['before a sibling', slot('s', 'a', 'd'), 'a(b(c) n d)'],
    ['at the end', slot('s', 'a'), 'a(b(c) d n)'],
    ['at the end when the sibling is gone', slot('s', 'a', 'nobody'), 'a(b(c) d n)'],
    ['into a slot that does not exist yet', slot('s', 'd'), 'a(b(c) d(n))'],
  ])('inserts %s', (_, place, expected) => {
    expect(treeOf(run(insertItem(start, place, node('n'))))).toBe(expected);
  });

  test.each([
    ['within its slot', slot('s', 'a'), 'a(d b(c))'],
    ['into an empty slot', slot('s', 'd'), 'a(d(b(c)))'],
    ['nowhere when dropped on itself', slot('s', 'a', 'b'), 'a(b(c) d)'],
  ])('moves a node %s', (_, to, expected) => {
    expect(treeOf(run(moveItem(start, slot('s', 'a'), 'b', to)))).toBe(expected);
  });

  test('moves a node between sections', () => {
    const after = run(moveItem(start, slot('s', 'a'), 'd', slot('t', 'e', 'c')));
    expect([treeOf(after), treeOf(after, 't')]).toEqual(['a(b(c))', 'e(d c)']);
  });

  test('reorders, moves and unlinks sections', () => {
    const list = { asset: 'p' };
    const idsAfter = (edit, id = 'p') => run(edit).get(id).section_ids;
    expect(idsAfter(moveItem(start, list, 't', { ...list, before: 's' }))).toEqual(['t', 's', 'o']);
    expect(idsAfter(moveItem(start, list, 't', { asset: 'q', before: null }), 'q')).toEqual(['t']);
    expect(idsAfter(removeItem(start, list, 's'))).toEqual(['t', 'o']);
  });

  test.each([
    ['into its own descendant', moveItem(start, slot('s', 'a'), 'b', slot('s', 'c'))],
    [
      'into a section that has one of its ids',
      moveItem(start, slot('s', 'a'), 'b', slot('t', 'e')),
    ],
    ['a repeated id', insertItem(start, slot('s', 'd'), node('c'))],
    ['a malformed subtree', insertItem(start, slot('s', 'd'), node('n', ['text']))],
    ['a section twice', insertItem(start, { asset: 'p', before: null }, { id: 's' })],
    ['a page as a section', insertItem(start, { asset: 'p', before: null }, { id: 'q' })],
    ['a second outlet', insertItem(start, { asset: 'p', before: null }, { id: 'o2' })],
  ])('refuses %s', (_, edit) => {
    expect(() => apply(start, [edit])).toThrow(refused('invalid'));
  });

  test('refuses to remove a subtree that someone has changed, until told to overwrite', () => {
    const removal = removeItem(start, slot('s', 'a'), 'b');
    const theirs = run(setValue(start, { asset: 's', node: 'c' }, ['text', 'x'], 'theirs'));
    expect(() => apply(theirs, [removal])).toThrow(refused('changed'));
    expect(treeOf(apply(theirs, overwrite(theirs, [removal])))).toBe('a(d)');
  });

  test('cannot overwrite a node that is gone', () => {
    const theirs = run(removeItem(start, slot('s', 'a'), 'd'));
    expect(overwrite(theirs, [setValue(start, d, ['text', 'x'], 'mine')])).toBeUndefined();
  });
});

test('undoing a new section unlinks it, and redoing links it again', () => {
  const edits = [
    { op: 'create', section: { id: 'n', product_id: 'app', title: 'New', tree: node('x') } },
    insertItem(start, { asset: 'q', before: null }, { id: 'n' }),
  ];
  const undone = apply(apply(start, edits), invert(edits));
  expect(undone.get('q')).toEqual(start.get('q'));
  expect(apply(undone, invert(invert(edits)))).toEqual(apply(start, edits));
});

test('two copies of a subtree share no id with each other or the original', () => {
  const original = nodeOf(start, 'b');
  const trees = [original, withFreshIds(original), withFreshIds(original)];
  expect(new Set(trees.flatMap((tree) => [...walk(tree)].map(({ id }) => id))).size).toBe(6);
});
