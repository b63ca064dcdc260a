import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import type { Layer } from '../../engine/layers.ts';
import { editorAtom } from './atoms.ts';

/** Shows the page through `layer` for as long as the caller is mounted. Memoize the layer. */
export function useLayer(layer: Layer | undefined) {
  const editor = useAtomValue(editorAtom);
  useLayoutEffect(() => layer && editor.addLayer(layer), [editor, layer]);
}
