import { useAtomValue, useSetAtom } from 'jotai';
import type { MouseEvent, ReactNode } from 'react';
import { isSafeUrl } from '../../model/index.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import type { OfferedEntry } from './use-entries.ts';

/** Why an entry leads nowhere, whoever asks. */
export function findDeadEnd({ panel, link, url }: OfferedEntry): string | undefined {
  const address = link ?? url;
  if (panel) return undefined;
  if (!address) return 'No URL is set for this tool';
  return isSafeUrl(address) ? undefined : 'Its URL is not a web address';
}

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
