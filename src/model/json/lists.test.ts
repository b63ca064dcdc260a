import { expect, test } from 'vitest';
import { mergeIds } from './lists.ts';

test.each([
  ['both add', 'a', 'am', 'at', 'atm'],
  ['I remove one, and they add one', 'ab', 'b', 'abt', 'bt'],
  ['they remove one that I keep', 'ab', 'abm', 'a', 'am'],
  ['both add the same', 'a', 'ax', 'ax', 'ax'],
  ['I add in the middle', 'ab', 'amb', 'abt', 'ambt'],
  ['I reorder, and they add', 'abc', 'cab', 'abct', 'cabt'],
  ['I name only what I add', '', 'm', 'ab', 'abm'],
  ['I repeat an id', 'a', 'amm', 'a', 'am'],
])('when %s, a set keeps what each meant', (_, base, mine, theirs, merged) => {
  expect(mergeIds([...base], [...mine], [...theirs]).join('')).toBe(merged);
});
