// @vitest-environment jsdom
import { createStore, Provider } from 'jotai';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { section } from '../../../model/testing/builders.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import NodeLabelForm from './NodeLabelForm.tsx';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** Presses each colour of a node's form, and answers the edits that it commits. */
function pressColours(node) {
  const edits = [];
  const asset = section('s', node);
  const store = createStore();
  store.set(hostAtom, { emit() {} });
  store.set(editorAtom, {
    state: { assets: new Map([[asset.id, asset]]) },
    commit: (_label, committed) => edits.push(...committed),
  });
  const box = document.createElement('div');
  act(() =>
    createRoot(box).render(
      <Provider store={store}>
        <NodeLabelForm subject={{ section: asset, node }} />
      </Provider>,
    ),
  );
  for (const button of box.querySelectorAll('button')) act(() => button.click());
  return edits;
}

test('there are five colours, stored as hex without #', () => {
  const edits = pressColours({ id: 'n', settings: { component: 'Card' } });
  expect(edits.map(({ to }) => to)).toEqual(['e0e0e0', 'ffc4c4', 'fcffc4', 'c4ffd4', 'c4d3ff']);
});

test('a node without settings is left alone, and that is logged', () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  expect(pressColours({ id: 'n' })).toEqual([]);
  expect(log).toHaveBeenCalledWith('Cannot modify node, missing settings');
});
