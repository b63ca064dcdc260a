import { expect, test } from 'vitest';
import { isPermitted } from './access.ts';

test.each([
  [['a', 'b'], { b: {} }, true],
  [['a', 'b'], { c: {} }, false],
  [['a'], undefined, false],
  [['constructor'], {}, false],
  [[], {}, true],
  [[], undefined, true],
])('what needs any of %j is open to one who holds %j: %s', (needs, held, expected) => {
  expect(isPermitted(needs, held)).toBe(expected);
});
