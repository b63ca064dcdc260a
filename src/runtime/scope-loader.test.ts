import { expect, test, vi } from 'vitest';
import { createScopeLoader } from './scope-loader.ts';

const search = (text) => ({ key: 'found', type: 'search', args: { text } });

test('a scope that is edited or removed loses its data', async () => {
  const read = vi.fn(async (_type, { text }) => text);
  const loader = createScopeLoader(read, () => {});
  const dataOf = (...scopes) => loader.resolve({}, scopes).scopes.found;
  await expect.poll(() => dataOf(search('moon'))).toBe('moon');

  expect(dataOf(search('sun'))).toBeUndefined();
  await expect.poll(() => dataOf(search('sun'))).toBe('sun');

  expect(dataOf()).toBeUndefined();
  await expect.poll(() => dataOf(search('sun'))).toBe('sun');
  expect(read).toHaveBeenCalledTimes(3);
});
