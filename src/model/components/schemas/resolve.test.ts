import { expect, test } from 'vitest';
import { resolveSchema } from './resolve.ts';

const root = { definitions: { '100%': { title: 'Full' }, 'a/b c': { title: 'Escaped' } } };

test.each([
  ['#/definitions/a~1b%20c', { title: 'Escaped' }],
  ['#/definitions/100%25', { title: 'Full' }],
  ['#/definitions/100%', { title: 'Full' }],
  ['#/definitions/50%', {}],
])('%s leads to %j', ($ref, expected) => {
  expect(resolveSchema({ $ref }, root)).toEqual(expected);
});
