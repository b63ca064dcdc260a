import type { ComponentDefinition, Place } from '../../../model/index.ts';
import { type Store, tabAtom } from '../atoms.ts';
import { openPanelAtom } from '../panels.ts';
import { addNodesAtom } from './arrange.ts';
import { changeModeAtom } from './modes.ts';
import { placeFor } from './place-for.ts';
import { takeExampleAtom } from './take-example.ts';

/** The tab that the preview panel shows. */
export const previewTabAtom = tabAtom('preview-tab', 'component');

/** Switches to Preview, puts an example of the component on the page, and offers the others. */
export async function previewHere(
  store: Store,
  definition: ComponentDefinition,
  index: number,
  place: Place | undefined,
) {
  const node = store.set(takeExampleAtom, definition, index);
  if (!node || !(await store.set(changeModeAtom, 'preview'))) return;

  const at = place ?? placeFor(store, [node]);
  if (!at || !store.set(addNodesAtom, at, [node], { verb: 'Preview', select: true })) return;
  store.set(previewTabAtom, 'component');
  store.set(openPanelAtom, 'preview');
}
