import { diffWordsWithSpace } from 'diff';
import { useAtomValue } from 'jotai';
import { Fragment, useMemo } from 'react';
import type { Asset } from '../../../model/index.ts';
import { addedTo, isEqual } from '../../../model/index.ts';
import { movedIds } from '../../../model/json/merge/order.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Badge } from '../../ui/feedback.tsx';
import { useStatuses } from '../asset/use-statuses.ts';
import { type Change, describeChanges } from './describe-changes.ts';
import './change-list.css';

const MAX_CHANGES = 200;
const MAX_NAMED_GROUPS = 200;
const MAX_WORD_EDITS = 400;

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
  const catalogue = useAtomValue(catalogueAtom);
  const status = useStatuses().nameOf;
  const assets = useAssets(namedIn(before, after));
  const hasGroups = !isEqual(before.media_group_ids, after.media_group_ids);
  const groups = useRead('listMediaGroups', hasGroups ? { per_page: MAX_NAMED_GROUPS } : null).data
    ?.media_groups.results;

  const changes = useMemo(
    () =>
      describeChanges(before, after, {
        catalogue,
        asset: (id) => assets.get(id)?.title ?? id,
        mediaGroup: (id) => groups?.find((group) => group.id === id)?.name ?? id,
        status,
      }),
    [before, after, catalogue, assets, groups, status],
  );
  return <Changes label={label} changes={changes} />;
}

/** The assets that have joined, left or moved in one of the lists, as many as are shown. */
function namedIn(before: Asset, after: Asset): string[] {
  const ids = (['section_ids', 'child_ids', 'related_ids'] as const).flatMap((field) => {
    const [had = [], has = []] = [before[field], after[field]];
    return [...addedTo(had, has), ...addedTo(has, had), ...movedIds(had, has)];
  });
  return ids.slice(0, MAX_CHANGES);
}

export function Changes({ label, changes }: { label: string; changes: Change[] }) {
  return (
    <ul className="change-list stack" aria-label={label}>
      {changes.length === 0 && <li className="muted">No difference.</li>}
      {changes.slice(0, MAX_CHANGES).map((change, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: changes have no ids, and two may read alike
        <li key={index}>
          <p className="row">
            <Badge tone={LOOKS[change.kind].tone}>{LOOKS[change.kind].label}</Badge>{' '}
            <strong className="truncate">{change.subject}</strong>{' '}
            <span className="muted truncate">{change.detail}</span>
          </p>
          {change.kind === 'changed' && <Words {...change} />}
        </li>
      ))}
      {changes.length > MAX_CHANGES && (
        <li className="muted">And {changes.length - MAX_CHANGES} more.</li>
      )}
    </ul>
  );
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
        // biome-ignore lint/suspicious/noArrayIndexKey: the runs of one text never change places
        return <Mark key={index}>{value}</Mark>;
      })}
    </p>
  );
}
