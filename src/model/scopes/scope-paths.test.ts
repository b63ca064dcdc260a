import { expect, test } from 'vitest';
import { completeBinding, listScopePaths, lookUp, openBinding } from '../index.ts';

test('every listed path leads to its value', () => {
  const scopes = { asset: { title: 'Tides', 'not bindable': 1 }, list: [{ id: 'a' }, { id: 'b' }] };
  const paths = listScopePaths(scopes);
  expect(paths.map(({ path }) => path)).toEqual([
    'asset.title',
    'list',
    'list.length',
    'list.0.id',
  ]);
  expect(paths.map(({ path }) => lookUp(scopes, path))).toEqual(paths.map(({ value }) => value));
});

test.each([
  ['Hi {{|', '', 'Hi {{a.b}}|'],
  ['{{x}} and {{ a|, too', 'a', '{{x}} and {{a.b}}|, too'],
  ['{{a|.old}} {{y}}', 'a', '{{a.b}}| {{y}}'],
])('%s completes', (marked, typed, expected) => {
  const [text, caret] = [marked.replace('|', ''), marked.indexOf('|')];
  const done = completeBinding(text, caret, 'a.b');
  expect([
    openBinding(text, caret),
    `${done.text.slice(0, done.caret)}|${done.text.slice(done.caret)}`,
  ]).toEqual([typed, expected]);
});

test('a closed binding is not open', () => {
  expect(openBinding('{{a}} b', 7)).toBeUndefined();
});
