import { useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect } from 'react';
import type { EditingOptions } from '../engine/targets.ts';
import { insetCss } from '../host/inset-css.ts';
import { elementsOf, revealNode } from '../host/marked-nodes.ts';
import { watchLayout } from '../host/watch-layout.ts';
import { useModes } from '../state/editing/modes.ts';
import { useJournal } from '../state/editing/use-journal.ts';
import { useFollowPage } from '../state/editing/use-page-sources.ts';
import { useRereadAfterFieldSaves } from '../state/editing/use-records.ts';
import { hostAtom } from '../state/host.ts';
import { readLink } from '../state/links.ts';
import { docksAtom, openPanelAtom } from '../state/panels.ts';
import { selectionAtom } from '../state/selection.ts';

const PATIENCE_MS = 10_000;

/** Work that draws nothing. It is a component of its own, so that it re-renders nothing else. */
export function Background({ mode }: EditingOptions) {
  useModes(mode);
  useFollowPage();
  useRereadAfterFieldSaves();
  useJournal();
  useFollowLink();
  useInset();
  return null;
}

function useInset() {
  const { options, inset } = useAtomValue(hostAtom);
  const { left, right } = useAtomValue(docksAtom);
  const css = options.inset === false ? '' : insetCss(left.width, right.width);
  useLayoutEffect(() => inset(css), [inset, css]);
}

/** Opens the panel that the address names, and shows its node once the host has drawn it. */
function useFollowLink() {
  const store = useStore();
  useEffect(() => {
    const { panel, ref } = readLink() ?? {};
    if (!panel) return;
    store.set(selectionAtom, ref ?? null);
    store.set(openPanelAtom, panel);
    if (!ref) return;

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
  }, [store]);
}
