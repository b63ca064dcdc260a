import type { Change } from '../../../../model/changes/change.ts';
import { type Assets, isSection } from '../../../../model/index.ts';
import { Badge } from '../../../ui/feedback.tsx';

interface SectionNoteProps {
  change: Change;
  assets: Assets;
  otherPages: Record<string, number>;
}

/** The section that a change is in, and whether other pages share it. */
export function SectionNote({ change, assets, otherPages }: SectionNoteProps) {
  const section = assets.get(change.asset ?? '');
  if (!section || !isSection(section)) return null;
  return (
    <>
      <span className="history-section muted small truncate">in {section.title}</span>{' '}
      {Object.hasOwn(otherPages, section.id) && <Badge>Shared</Badge>}
    </>
  );
}
