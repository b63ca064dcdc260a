import { useAtomValue, useSetAtom } from 'jotai';
import type { MouseEvent, ReactNode } from 'react';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { findDeadEnd } from './entries.ts';
import type { OfferedEntry } from './use-entries.ts';

interface EntryLinkProps {
  entry: OfferedEntry;
  className: string;
  children: ReactNode;
}

/** The way to a tool. One that is locked or leads nowhere is only words. */
export function EntryLink({ entry, ...props }: EntryLinkProps) {
  const { adapter, routes } = useAtomValue(hostAtom);
  const open = useSetAtom(openPanelAtom);
  const { panel, link, url, lock } = entry;

  if (lock || findDeadEnd(entry)) return <span {...props} />;
  if (panel) return <button type="button" {...props} onClick={() => open(panel)} />;
  if (!link) return <a {...props} href={url} target="_blank" rel="noopener noreferrer" />;

  function goThroughHost(event: MouseEvent) {
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    adapter.navigate(link);
  }
  return <a {...props} href={routes.toAddress(link)} onClick={goThroughHost} />;
}
