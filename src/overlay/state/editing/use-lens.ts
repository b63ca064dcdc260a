import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import type { Lens } from '../../engine/page-view.ts';
import { editorAtom } from './atoms.ts';

/** Shows the page through `lens` for as long as the caller is mounted. Memoize the lens. */
export function useLens(lens: Lens | undefined) {
  const editor = useAtomValue(editorAtom);
  useLayoutEffect(() => lens && editor.addLens(lens), [editor, lens]);
}
