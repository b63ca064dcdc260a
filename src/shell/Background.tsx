import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import type { EditingOptions } from '../editing/mode.ts';
import { useModes } from '../editing/modes.ts';
import { useJournal } from '../editing/use-journal.ts';
import { useFollowPage } from '../editing/use-page-sources.ts';
import { insetPage } from '../host/inset-page.ts';
import { hostAtom } from '../state/host.ts';
import { docksAtom } from '../state/panels.ts';
import { useFollowLink } from './use-follow-link.ts';

/** Work that draws nothing. It is a component of its own, so that it re-renders nothing else. */
export function Background({ mode }: EditingOptions) {
  useModes(mode);
  useFollowPage();
  useJournal();
  useFollowLink();
  useInset();
  return null;
}

function useInset() {
  const { inset } = useAtomValue(hostAtom).options;
  const { left, right } = useAtomValue(docksAtom);
  useLayoutEffect(() => {
    if (inset === false || left.width + right.width === 0) return;
    return insetPage(left.width, right.width);
  }, [inset, left.width, right.width]);
}
