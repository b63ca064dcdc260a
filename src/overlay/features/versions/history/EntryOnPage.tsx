import { useState } from 'react';
import type { Sides } from '../../../../model/history/undo-change.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Time } from '../../../ui/Time.tsx';
import { OnPageNotice } from '../OnPageNotice.tsx';
import { useChanges } from './use-changes.ts';
import { type Entry, isCreation } from './use-timeline.ts';

const SIDES: { value: keyof Sides; label: string }[] = [
  { value: 'before', label: 'Before' },
  { value: 'after', label: 'After' },
];

interface EntryOnPageProps {
  pageId: string;
  entry: Entry;
  onBack(): void;
}

/** Draws the page as it stood on either side of a change. */
export function EntryOnPage({ pageId, entry, onBack }: EntryOnPageProps) {
  const [side, setSide] = useState<keyof Sides>('after');
  const reveal = useChanges(entry).find(({ at }) => at)?.at;
  return (
    <OnPageNotice assets={entry.sides[side]} reveal={reveal} onBack={onBack}>
      <div className="stack">
        <p>
          The page is showing how it was {side} the change of <Time iso={entry.create_date_utc} />.
          Nothing is saved.
        </p>
        {!isCreation(pageId, entry) && (
          <Segmented label="Side of the change" options={SIDES} value={side} onChange={setSide} />
        )}
      </div>
    </OnPageNotice>
  );
}
