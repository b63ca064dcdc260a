import { expect, test } from 'vitest';
import { node, page, section } from '../../../model/testing/builders.ts';
import { describeChanges } from './describe-changes.ts';

const names = {
  catalogue: undefined,
  asset: (id) => id.toUpperCase(),
  status: (id) => `status ${id}`,
};
const told = (before, after) =>
  describeChanges(before, after, names).map((change) =>
    Object.values(change).filter(Boolean).join(' | '),
  );
const named = (id, children?, parts = {}) =>
  node(id, children, { settings: { component: id }, ...parts });
const rich = (marks) => ({
  format: 'proseMirror',
  doc: { type: 'doc', content: [{ type: 'text', text: 'Hi', marks }] },
});

test.each([
  ['a subtree added, told once', [], [named('a', [named('b')])], ['added | a']],
  ['a subtree removed, told once', [named('a', [named('b')])], [], ['removed | a']],
  [
    'one node moved past others',
    ['a', 'b', 'c'].map((id) => named(id)),
    ['b', 'c', 'a'].map((id) => named(id)),
    ['moved | a | within root'],
  ],
  [
    'a node moved into another',
    [named('a'), named('b')],
    [named('a', [named('b')])],
    ['moved | b | to a'],
  ],
  [
    'words changed',
    [named('a', [], { text: { x: 'old' } })],
    [named('a', [], { text: { x: 'new' } })],
    ['changed | a | text › x | old | new'],
  ],
  [
    'only formatting changed',
    [named('a', [], { text: { x: rich([]) } })],
    [named('a', [], { text: { x: rich([{ type: 'bold' }]) } })],
    ['changed | a | text › x (formatting only) | Hi | Hi'],
  ],
])('%s', (_, before, after, expected) => {
  expect(told(section('s', named('root', before)), section('s', named('root', after)))).toEqual(
    expected,
  );
});

test("a page's fields and sections are told by name, and update dates never", () => {
  const before = page('p', ['a', 'b', 'c'], {
    settings: { last_update_date: 1, list: [{ update_date: 1 }] },
  });
  const after = page('p', ['c', 'b', 'd'], {
    status_id: 2,
    settings: { last_update_date: 2, list: [{ update_date: 2 }], wide: false },
  });
  expect(told(before, after)).toEqual([
    'added | D | section',
    'removed | A | section',
    expect.stringMatching(/^moved \| [BC] \| section$/),
    'changed | Settings and data | settings › wide | false',
    'changed | Status | status 1 | status 2',
  ]);
});
