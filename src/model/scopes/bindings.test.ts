import { expect, test } from 'vitest';
import { bindText, bindValues, unresolvedPaths } from '../index.ts';

const scopes = {
  asset: { title: 'Tides', count: 0, trick: '{{asset.title}} $&' },
  list: [{ id: 'a' }],
};

test.each([
  ['Lesson: {{ asset.title }}', 'Lesson: Tides'],
  ['{{asset.count}} of {{list.length}}, from {{list.0.id}}', '0 of 1, from a'],
  ['[{{asset.nothing}}][{{asset}}][{{asset.constructor.name}}]', '[][][]'],
  ['{{asset.trick}}', '{{asset.title}} $&'],
  ['{{1 + 1}}', '{{1 + 1}}'],
])('%s reads %j', (text, expected) => {
  expect(bindText(text, scopes)).toBe(expected);
});

test('a setting that is one binding takes the value with its type', () => {
  const bound = bindValues(
    { items: '{{list}}', deep: [{ n: '{{asset.count}}' }], gone: '{{no}}' },
    scopes,
  );
  expect(bound).toEqual({ items: [{ id: 'a' }], deep: [{ n: 0 }] });
});

test('settings without bindings keep their identity', () => {
  const settings = { tone: 'warm', sizes: [1, 2] };
  expect(bindValues(settings, scopes)).toBe(settings);
});

test('unresolved paths are listed once', () => {
  expect(unresolvedPaths({ a: '{{no.such}} {{asset.count}}', b: ['{{no.such}}'] }, scopes)).toEqual(
    ['no.such'],
  );
});
