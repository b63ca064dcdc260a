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

test.each([
  [{ edit: { only_in_apps: ['a'] } }, [true, false, false, true]],
  [{ edit: { only_in_apps: ['a'] }, publish: { only_in_apps: ['b'] } }, [true, true, false, true]],
  [{ edit: { only_in_apps: ['a'] }, publish: {} }, [true, true, true, true]],
  [{ edit: { only_in_apps: [] } }, [false, false, false, false]],
  [{ edit: null }, [true, true, true, true]],
  [{ edit: { apps: ['a'] } }, [true, true, true, true]],
])('%j holds in app a, in app b, in all and in any: %j', (held, expected) => {
  const answers = ['a', 'b', null, undefined].map((app) =>
    isPermitted(['edit', 'publish'], held, app),
  );
  expect(answers).toEqual(expected);
});
