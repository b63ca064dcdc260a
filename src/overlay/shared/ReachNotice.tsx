import { useAtomValue } from 'jotai';
import { Layers } from 'lucide-react';
import { type Asset, LEVEL_NAMES, type Level } from '../../model/index.ts';
import { restingAssetsAtom } from '../state/editing/atoms.ts';
import { usePageSources } from '../state/editing/use-page-sources.ts';
import { Notice } from '../ui/feedback.tsx';

interface ReachNoticeProps {
  level: Level;
  /** The id of the level's page. */
  owner: string;
  /** The section being changed, if it is one: other pages may list it too. */
  section?: string;
}

/** Warns how far a change at this level reaches, unless that is this page alone. */
export function ReachNotice({ level, owner, section }: ReachNoticeProps) {
  const page = useAtomValue(restingAssetsAtom).get(owner);
  const reach = usePageSources().data?.reach ?? {};
  const listings = section === undefined ? undefined : reach[section];
  const lines = [
    page && describeReach(level, page, reach[owner]),
    listings && `Shared: ${listings} pages list this section`,
  ].filter(Boolean);

  if (lines.length === 0) return null;
  return (
    <Notice tone={level} icon={Layers}>
      {lines.join('. ')}
    </Notice>
  );
}

function describeReach(level: Level, page: Asset, count: number | undefined): string | undefined {
  const prefix = `${LEVEL_NAMES[level]}: changes every`;
  switch (level) {
    case 'root':
      return `${prefix} page of the app`;
    case 'landing':
      return `${prefix} page under ${page.title}`;
    case 'template':
      if (count === 0) return `${LEVEL_NAMES[level]}: it draws no other page for now`;
      return `${prefix} ${page.subtype.name} page${count ? ` (${count})` : ''}`;
    case 'page':
      return undefined;
  }
}
