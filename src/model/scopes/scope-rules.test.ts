import { expect, test } from 'vitest';
import { validateScope } from './scope-rules.ts';

const endpoints = [
  { type: 'children', arguments: { required: ['id'], properties: { id: { title: 'Asset' } } } },
  { type: 'search', arguments: {} },
];
const others = [
  { type: 'children', values: { id: 'a' } },
  { type: 'search', values: { custom: 'found' } },
];

test.each([
  ['children', { id: 'b', custom: ' more ' }, []],
  ['search', {}, ['A custom key is required, since this scope type is already used.']],
  ['children', { id: ' ', custom: 'more' }, ['Asset is required.']],
  ['children', { id: 'b' }, ['A custom key is required, since this scope type is already used.']],
  ['search', { custom: 'found' }, ['Custom field must be unique']],
  ['search', { custom: 'children' }, ['Custom field must be unique']],
  ['search', { custom: 'asset' }, ['Custom field must be unique']],
  ['search', { custom: 'a.b' }, ['A custom key may hold only letters, digits, - and _.']],
  ['https://example.com', {}, ['There is no scope endpoint "https://example.com".']],
])('%s with %j has the problems %j', (type, values, expected) => {
  expect(
    validateScope({ type, values }, others, endpoints, { isNew: true }).map(
      ({ message }) => message,
    ),
  ).toEqual(expected);
});

test('a stored scope may keep going by the name of its type', () => {
  expect(validateScope({ type: 'search' }, others, endpoints)).toEqual([]);
});
