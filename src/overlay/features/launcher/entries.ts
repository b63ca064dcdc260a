import { isSafeUrl, own } from '../../../model/index.ts';
import type { LauncherEntry, LauncherOptions } from '../../host/contract.ts';
import { matchesSearch } from '../../ui/matches-search.ts';
import { BUILT_IN_ENTRIES, GROUPS } from './built-in-entries.ts';

/** The built-in entries and the host's, each leading where the host says. */
export function listEntries({ entries = [], urls }: LauncherOptions = {}): LauncherEntry[] {
  const byId = new Map([...BUILT_IN_ENTRIES, ...entries].map((entry) => [entry.id, entry]));
  return [...byId.values()].flatMap((entry) => {
    const url = own(urls, entry.id);
    if (url === false) return [];
    if (!url) return entry;
    return entry.link ? { ...entry, link: url } : { ...entry, url };
  });
}

export function matchesEntry(search: string, entry: LauncherEntry): boolean {
  const { title, subtitle, description, id, link, url, tags = [], info } = entry;
  return matchesSearch(search, title, subtitle, description, id, link ?? url, ...tags, info);
}

/** The groups that have entries: the built-in ones in their order, and then the host's. */
export function groupEntries(entries: LauncherEntry[]) {
  const ids = new Set([...Object.keys(GROUPS), ...entries.map(({ group }) => group)]);
  return [...ids]
    .map((id) => ({
      id,
      title: own(GROUPS, id) ?? id,
      entries: entries.filter(({ group }) => group === id),
    }))
    .filter((group) => group.entries.length > 0);
}

/** Why an entry leads nowhere, whoever asks. */
export function findDeadEnd({ panel, link, url }: LauncherEntry): string | undefined {
  const address = link ?? url;
  if (panel) return undefined;
  if (!address) return 'No URL is set for this tool';
  return isSafeUrl(address) ? undefined : 'Its URL is not a web address';
}
