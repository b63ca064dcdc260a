import { useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect } from 'react';
import { isWorking, onActivity } from '../activity.ts';
import type { EditingOptions } from '../engine/targets.ts';
import { insetCss } from '../host/inset-css.ts';
import { loadChunk } from '../load-chunk.ts';
import { useModes } from '../state/editing/modes.ts';
import { useJournal } from '../state/editing/use-journal.ts';
import { useFollowPage } from '../state/editing/use-page-sources.ts';
import { useRereadAfterFieldSaves } from '../state/editing/use-records.ts';
import { hostAtom } from '../state/host.ts';
import { docksAtom } from '../state/panels.ts';

/** So long without a call, a chunk, a key or a move of the pointer counts as idle. */
const QUIET_MS = 3000;
/** A tab that polls is never quiet for so long, so after this any gap will do. */
const LATEST_MS = 20_000;

/** Work that draws nothing. It is a component of its own, so that it re-renders nothing else. */
export function Background({ mode }: EditingOptions) {
  useModes(mode);
  useFollowPage();
  useRereadAfterFieldSaves();
  useJournal();
  useInset();
  useFetchAhead();
  return null;
}

function useInset() {
  const { options, inset } = useAtomValue(hostAtom);
  const { left, right } = useAtomValue(docksAtom);
  const css = options.inset === false ? '' : insetCss(left.width, right.width);
  useLayoutEffect(() => inset(css), [inset, css]);
}

/** Fetches the editors in the first idle moment, so that they are at hand if the network goes. */
function useFetchAhead() {
  const store = useStore();
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hasBegun = false;
    const latest = Date.now() + LATEST_MS;

    function wait() {
      clearTimeout(timer);
      if (!hasBegun) timer = setTimeout(begin, Math.min(QUIET_MS, latest - Date.now()));
    }
    function begin() {
      if (isWorking() || !navigator.onLine) return;
      hasBegun = true;
      loadChunk(() => import('./editing-code.ts'))
        .then(({ fetchEditingCode }) => fetchEditingCode(store, signal))
        // Whatever is missing says so when it is opened, and is tried again when the network returns.
        .catch(() => addEventListener('online', begin, { signal, once: true }));
    }

    const stop = onActivity(wait);
    for (const type of ['online', 'pointermove']) addEventListener(type, wait, { signal });
    store.get(hostAtom).root.addEventListener('keydown', wait, { signal });
    wait();
    return () => {
      mounted.abort();
      stop();
      clearTimeout(timer);
    };
  }, [store]);
}
