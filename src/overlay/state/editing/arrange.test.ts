// @vitest-environment jsdom
import { createStore } from 'jotai';
import { expect, test, vi } from 'vitest';
import { createClient } from '../../../api/index.ts';
import { node, page } from '../../../model/testing/builders.ts';
import { Editor } from '../../engine/editor.ts';
import { addNodesAtom } from './arrange.ts';
import { editorAtom } from './atoms.ts';

const { revealNode } = vi.hoisted(() => ({ revealNode: vi.fn() }));
vi.mock('../../host/marked-nodes.ts', () => ({ revealNode }));

test('a new section is scrolled into view after 100 ms', () => {
  vi.useFakeTimers();
  const editor = new Editor(createClient({}), { onChange() {}, onSaved() {}, onNotice() {} });
  editor.setMode('preview');
  editor.receive({ assets: [page('p')] });
  const store = createStore();
  store.set(editorAtom, editor);

  const added = store.set(addNodesAtom, { asset: 'p', before: null }, [node('n')]);
  vi.advanceTimersByTime(99);
  expect(revealNode).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(revealNode).toHaveBeenCalledWith(added);
});
