import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import type { EditingOptions } from '../engine/mode.ts';
import { insetCss } from '../host/inset-css.ts';
import { useModes } from '../state/editing/modes.ts';
import { useJournal } from '../state/editing/use-journal.ts';
import { useFollowPage } from '../state/editing/use-page-sources.ts';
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
  const { options, inset } = useAtomValue(hostAtom);
  const { left, right } = useAtomValue(docksAtom);
  const css = options.inset === false ? '' : insetCss(left.width, right.width);
  useLayoutEffect(() => inset(css), [inset, css]);
}
