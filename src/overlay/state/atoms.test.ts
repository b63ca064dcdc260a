// @vitest-environment jsdom
import { createStore } from 'jotai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tabAtom } from './atoms.ts';

test("a tab's state reaches the next mount, whether or not anything subscribes to it", () => {
  const count = tabAtom('count', 1);
  createStore().set(count, (last) => last + 1);
  expect(createStore().get(count)).toBe(2);
});

test('it starts afresh from a damaged record, and works without storage', () => {
  sessionStorage.setItem('acetate:word', '{"un');
  const word = tabAtom('word', 'first');
  const store = createStore();
  expect(store.get(word)).toBe('first');

  const blocked = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Blocked');
  });
  onTestFinished(() => blocked.mockRestore());
  store.set(word, 'second');
  expect(store.get(word)).toBe('second');
});
