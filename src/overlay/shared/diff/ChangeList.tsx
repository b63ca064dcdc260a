import { diffWordsWithSpace } from 'diff';
import { Fragment, type ReactNode, useMemo, useState } from 'react';
import type { Change } from '../../../model/changes/change.ts';
import { describeChanges } from '../../../model/changes/describe-changes.ts';
import { type Asset, indexAssets } from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/feedback.tsx';
import { useNames } from './use-names.ts';
import './change-list.css';

const MAX_CHANGES = 200;
const MAX_WORD_EDITS = 400;
/** How many characters of unchanged text stand on each side of a difference. */
const CONTEXT = 60;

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
  const names = useNames([after.id], indexAssets([before]), indexAssets([after]));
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

/** Unchanged text, less the whole words that are far from a difference. */
function abridged(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= 3 * CONTEXT || (isFirst && isLast)) return text;
  const start = isFirst ? '' : text.slice(0, text.lastIndexOf(' ', CONTEXT) + 1);
  const space = isLast ? -1 : text.indexOf(' ', text.length - CONTEXT);
  return `${start}…${space < 0 ? '' : text.slice(space)}`;
}

function Words({ from = '', to = '' }: Change) {
  const byWord = diffWordsWithSpace(from, to, { maxEditLength: MAX_WORD_EDITS }) ?? [];
  // An address or a date is one word, and a text with no word left reads best whole.
  const keepsWords =
    /\s/.test(from + to) &&
    byWord.some((part) => !part.added && !part.removed && part.value.trim());
  const parts = keepsWords
    ? byWord
    : [
        { value: from, removed: true, added: false },
        { value: to, removed: false, added: true },
      ].filter(({ value }) => value !== '');
  return (
    <p className="change-words" dir="auto">
      {parts.map(({ value, added, removed }, index) => {
        const Mark = (added && 'ins') || (removed && 'del') || Fragment;
        const isKept = Mark === Fragment;
        const words = isKept ? abridged(value, index === 0, index === parts.length - 1) : value;
        // biome-ignore lint/suspicious/noArrayIndexKey: the runs of one text never change places
        return <Mark key={index}>{words}</Mark>;
      })}
    </p>
  );
}
