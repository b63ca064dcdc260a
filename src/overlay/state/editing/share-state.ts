import { atom } from 'jotai';
import type { EditorState } from '../../engine/editor-state.ts';
import type { Store } from '../atoms.ts';
import { editorStateAtom, restingStateAtom } from './atoms.ts';

/** A gap between keys that counts as a pause. */
const REST_MS = 300;

const setBothAtom = atom(null, (_get, set, state: EditorState) => {
  set(editorStateAtom, state);
  set(restingStateAtom, state);
});

/** Passes the editor's state to the interface. `rest` brings the resting state up to date at once. */
export function shareState(store: Store) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rest = () => store.set(restingStateAtom, store.get(editorStateAtom));

  function onChange(state: EditorState, isMidBurst: boolean) {
    clearTimeout(timer);
    if (!isMidBurst) return store.set(setBothAtom, state);
    timer = setTimeout(rest, REST_MS);
    store.set(editorStateAtom, state);
  }

  return { onChange, rest };
}
