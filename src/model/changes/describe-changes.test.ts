import { expect, test } from 'vitest';
import { node, page, section } from '../testing/builders.ts';
import { describeChanges } from './describe-changes.ts';
import { describeValues } from './describe-values.ts';

const names = {
  asset: (id) => id.toUpperCase(),
  status: (id) => `status ${id}`,
};
const told = (before, after, catalogue?) =>
  describeChanges(before, after, { ...names, catalogue }).map(
    ({ kind, subject, detail, from, to }) =>
      [kind, subject, detail, from, to].filter(Boolean).join(' | '),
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
    ['changed | a | X | old | new'],
  ],
  [
    'only formatting changed',
    [named('a', [], { text: { x: rich([]) } })],
    [named('a', [], { text: { x: rich([{ type: 'bold' }]) } })],
    ['changed | a | X (formatting only) | Hi | Hi'],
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
    'changed | Settings and data | Wide | Off',
    'changed | Status | status 1 | status 2',
  ]);
});

test("a node's values have the titles and choices of its forms, and none is JSON", () => {
  const tone = { title: 'Mood', oneOf: [{ const: 'warn', title: 'Careful' }] };
  const definition = {
    title: 'Card',
    text: { body: { title: 'Words' } },
    settings: { properties: { look: { type: 'group', properties: { tone } } } },
  };
  const card = (settings, text) =>
    section('s', node('n', undefined, { settings: { component: 'card', ...settings }, text }));
  const after = card(
    { tone: 'warn', wrongAnswers: [{ text: '2', isShown: true }] },
    { body: 'Hi' },
  );
  expect(told(card({}, {}), after, new Map([['card', definition]]))).toEqual([
    'changed | Card | Mood | Careful',
    'changed | Card | Wrong answers | Text: 2, Is shown: On',
    'changed | Card | Words | Hi',
  ]);
});

test('a file is told by its name, and a picture in rich text is no mere formatting', () => {
  const file = (name, bytes) => ({ file: { url: `/${name}`, type: 'image/png', name, bytes } });
  expect(describeValues('Details', file('a.png', 900), file('b.png', 3 * 2 ** 20))).toMatchObject([
    { detail: 'File', from: 'a.png (1 kB)', to: 'b.png (3.0 MB)' },
  ]);
  const text = (src) => ({
    format: 'proseMirror',
    doc: { type: 'doc', content: [{ type: 'picture', attrs: { src } }] },
  });
  expect(describeValues('Body', text('/a.png'), text('/b.png'))).toMatchObject([
    { detail: '', to: expect.stringContaining('Picture: /b.png') },
  ]);
});
