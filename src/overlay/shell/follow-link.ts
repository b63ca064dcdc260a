import { elementsOf, revealNode } from '../host/marked-nodes.ts';
import { watchLayout } from '../host/watch-layout.ts';
import type { Store } from '../state/atoms.ts';
import { readLink } from '../state/links.ts';
import { openPanelAtom } from '../state/panels.ts';
import { selectionAtom } from '../state/selection.ts';

const PATIENCE_MS = 10_000;

/** Opens the panel that the address names, and shows its node once the host has drawn it. Returns the clean-up. */
export function followLink(store: Store): () => void {
  const { panel, ref } = readLink() ?? {};
  if (panel) {
    store.set(selectionAtom, ref ?? null);
    store.set(openPanelAtom, panel);
  }
  if (!ref) return () => {};

  const stop = watchLayout(() => {
    if (elementsOf(ref).length === 0) return;
    stop();
    revealNode(ref);
  });
  const timer = setTimeout(stop, PATIENCE_MS);
  return () => {
    stop();
    clearTimeout(timer);
  };
}
