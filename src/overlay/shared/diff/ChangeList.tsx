import { Fragment, type ReactNode, useMemo, useState } from 'react';
import type { Change } from '../../../model/changes/change.ts';
import { describeChanges } from '../../../model/changes/describe-changes.ts';
import { type Asset, indexAssets } from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/feedback.tsx';
import { markWords } from './mark-words.ts';
import { useItemTitles } from './use-item-titles.ts';
import { useNames } from './use-names.ts';
import './change-list.css';

const MAX_CHANGES = 200;

const LOOKS = {
  added: { tone: 'success', label: 'Added' },
  removed: { tone: 'danger', label: 'Removed' },
  moved: { tone: 'warning', label: 'Moved' },
  changed: { tone: 'info', label: 'Changed' },
} as const;

/** The difference between two states of an asset, for a person to read. */
export function ChangeList({
  label,
  before,
  after,
}: {
  label: string;
  before: Asset;
  after: Asset;
}) {
  const now = useMemo(() => indexAssets([after]), [after]);
  const names = useNames([after.id], indexAssets([before]), now);
  const changes = useMemo(() => describeChanges(before, after, names), [before, after, names]);
  return <Changes label={label} changes={changes} />;
}

interface ChangesProps {
  label: string;
  changes: Change[];
  /** How many are shown until the reader asks for more. */
  limit?: number;
  /** At the end of a change's line: where it was made, or what can be done with it. */
  aside?(change: Change): ReactNode;
}

/** Changes in words, with the differences in their texts marked. */
export function Changes({ label, changes, limit = MAX_CHANGES, aside }: ChangesProps) {
  const [count, setCount] = useState(limit);
  const rest = changes.length - count;
  return (
    <ul className="change-list stack" aria-label={label}>
      {changes.length === 0 && <li className="muted">No difference.</li>}
      {changes.slice(0, count).map((change, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: changes have no ids, and two may read alike
        <li key={index}>
          <div className="row">
            <Badge tone={LOOKS[change.kind].tone}>{LOOKS[change.kind].label}</Badge>{' '}
            <span className="change-subject grow">
              <strong>{change.subject}</strong> <span className="muted">{change.detail}</span>
            </span>{' '}
            {aside?.(change)}
          </div>
          {(change.from || change.to) && <Words {...change} />}
        </li>
      ))}
      {changes.length > limit && (
        <li>
          <Button look="quiet" onClick={() => setCount(rest > 0 ? count + MAX_CHANGES : limit)}>
            {rest > 0 ? `Show ${Math.min(rest, MAX_CHANGES)} more` : 'Show fewer'}
          </Button>
        </li>
      )}
    </ul>
  );
}

function Words(change: Change) {
  const [from = '', to = ''] = useItemTitles([change.from ?? '', change.to ?? '']);
  const runs = useMemo(() => markWords(from, to), [from, to]);
  return (
    <p className="change-words" dir="auto">
      {runs.map(({ mark, text }, index) => {
        const Mark = mark ?? Fragment;
        // biome-ignore lint/suspicious/noArrayIndexKey: the runs of one text never change places
        return <Mark key={index}>{text}</Mark>;
      })}
    </p>
  );
}
