import type { ComponentDefinition, Place } from '../model/index.ts';
import { type Store, tabAtom } from '../state/atoms.ts';
import { openPanelAtom } from '../state/panels.ts';
import { reportErrorAtom } from '../state/toasts.ts';
import { addNodesAtom } from './arrange.ts';
import { changeModeAtom } from './modes.ts';
import { placeFor } from './place-for.ts';

/** The tab that the preview panel shows. */
export const previewTabAtom = tabAtom('preview-tab', 'component');

/** Switches to Preview, puts an example of the component on the page, and offers the others. */
export async function previewHere(
  store: Store,
  { id, examples }: ComponentDefinition,
  index: number,
  place: Place | undefined,
) {
  const node = examples?.[index]?.node;
  if (!node) return store.set(reportErrorAtom, `No examples detected for ${id}`);
  if (!(await store.set(changeModeAtom, 'preview'))) return;

  const at = place ?? placeFor(store, [node]);
  if (!at || !store.set(addNodesAtom, at, [node], { verb: 'Preview', select: true })) return;
  store.set(previewTabAtom, 'component');
  store.set(openPanelAtom, 'preview');
}
