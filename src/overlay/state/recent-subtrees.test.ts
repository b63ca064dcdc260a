// @vitest-environment jsdom
import { createStore } from 'jotai';
import { beforeEach, expect, test } from 'vitest';
import { readRecentSubtrees, recentOwnerAtom, rememberSubtreeAtom } from './recent-subtrees.ts';

const store = createStore();
store.set(recentOwnerAtom, 'editor');
beforeEach(() => localStorage.clear());

const remember = (title, body = title) =>
  store.set(rememberSubtreeAtom, {
    title,
    nodes: [{ settings: { component: 'Card' }, text: { body } }],
  });
const titles = (user = 'editor') => readRecentSubtrees(user).map(({ title }) => title);

test("a user's last 20 are kept, each once, the newest first", () => {
  for (let count = 1; count <= 25; count++) remember(`${count}`);
  remember('10');
  expect(titles()).toHaveLength(20);
  expect([titles()[0], titles()[1], titles().at(-1)]).toEqual(['10', '25', '6']);
  expect(titles('designer')).toEqual([]);
});

test('large entries push out old ones, and a huge one is not kept', () => {
  remember('a', 'a'.repeat(300_000));
  remember('b', 'b'.repeat(300_000));
  remember('c', 'c'.repeat(600_000));
  expect(titles()).toEqual(['b']);
});

test.each(['{', '{}', '[null]', '[{"title":"x","nodes":[1]}]'])(
  '%s in storage is passed over',
  (text) => {
    localStorage.setItem('acetate:recent-subtrees:editor', text);
    remember('a');
    expect(titles()).toEqual(['a']);
  },
);
