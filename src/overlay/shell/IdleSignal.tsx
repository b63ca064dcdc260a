import { atom, useStore } from 'jotai';
import { startTransition, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { isWorking, onActivity } from '../activity.ts';
import { editorStateAtom, restingStateAtom } from '../state/editing/atoms.ts';
import { docksAtom } from '../state/panels.ts';
import { selectionAtom } from '../state/selection.ts';

/** Whether a step has yet to be sent or answered, or the interface is sitting out a burst of typing. */
const isEditingAtom = atom(
  (get) => get(editorStateAtom).isSending || get(restingStateAtom) !== get(editorStateAtom),
);

/**
 * Gives `layer` the attribute `data-idle` while no step is on its way, no request is in flight, no
 * code is loading, and all that they changed has been drawn. It goes in the same moment as any of
 * that begins. It is not `aria-busy`, which would have screen readers hold back during every save.
 */
export function IdleSignal({ layer }: { layer: HTMLElement }) {
  const store = useStore();
  /** Rises whenever something happens. */
  const latest = useRef(0);
  const [drawn, setDrawn] = useState<number>();

  useLayoutEffect(() => {
    function stir() {
      layer.removeAttribute('data-idle');
      const now = ++latest.current;
      // React draws a transition after all else that is waiting, and after the effects of that.
      if (!isWorking() && !store.get(isEditingAtom)) startTransition(() => setDrawn(now));
    }

    const listening = new AbortController();
    for (const type of ['click', 'keydown']) {
      layer.addEventListener(type, stir, { capture: true, signal: listening.signal });
    }
    const stops = [
      onActivity(stir),
      store.sub(isEditingAtom, stir),
      store.sub(restingStateAtom, stir),
      store.sub(selectionAtom, stir),
      store.sub(docksAtom, stir),
    ];
    stir();
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [store, layer]);

  useEffect(() => {
    // swr starts some reads in the frame after a render.
    const frame = requestAnimationFrame(() => {
      if (drawn === latest.current) layer.setAttribute('data-idle', '');
    });
    return () => cancelAnimationFrame(frame);
  }, [drawn, layer]);

  return null;
}
