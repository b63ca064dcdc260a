// @vitest-environment jsdom
import { createStore } from 'jotai';
import { beforeEach, expect, test } from 'vitest';
import { questionAtom } from './confirm.ts';
import { docksAtom, finishPanelAtom, openPanelAtom } from './panels.ts';
import { featuresAtom } from './registry.ts';
import { unsavedPanelsAtom } from './unsaved.ts';

const panels = [
  { key: 'parent' },
  { key: 'child', parent: 'parent', width: 520 },
  { key: 'other' },
  { key: 'hub', side: 'left' },
];

beforeEach(() => sessionStorage.clear());

test.each([
  ['child', 'right', 'parent child', 520],
  ['other child', 'right', 'other child', 520],
  ['child other parent', 'right', 'parent', 400],
  ['other hub', 'left', 'hub', 400],
])('opening "%s" leaves on the %s "%s", %i px wide', (opened, side, ...expected) => {
  const store = createStore();
  store.set(featuresAtom, [{ panels }]);
  for (const key of opened.split(' ')) store.set(openPanelAtom, key);

  const { stack, width } = store.get(docksAtom)[side];
  expect([stack.map(({ definition }) => definition.key).join(' '), width]).toEqual(expected);
});

test.each([
  ['saved', 'parent other'],
  ['discarded', 'parent child other'],
])('a form that is %s while another panel waits to open leaves "%s"', async (fate, expected) => {
  const store = createStore();
  store.set(featuresAtom, [{ panels }]);
  store.set(openPanelAtom, 'child');
  store.set(unsavedPanelsAtom, ['child']);
  store.set(openPanelAtom, 'other');

  if (fate === 'saved') store.set(finishPanelAtom, 'child');
  store.get(questionAtom).answer(true);
  const keys = () => store.get(docksAtom).right.stack.map(({ definition }) => definition.key);
  await expect.poll(() => keys().join(' ')).toBe(expected);
});
