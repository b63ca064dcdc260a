import { diffWordsWithSpace } from 'diff';
import { useAtomValue } from 'jotai';
import { Fragment, useMemo } from 'react';
import type { Asset } from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Badge } from '../../ui/feedback.tsx';
import { type Change, describeChanges } from './describe-changes.ts';
import './change-list.css';

const MAX_CHANGES = 200;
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
  const statuses = useRead('listStatuses', {}).data?.statuses;
  const known = useAtomValue(assetsAtom);
  const ids = [...new Set([...before.section_ids, ...after.section_ids])];
  const sections = useRead('readAssets', ids.length > 0 ? { ids } : null).data?.assets;

  const changes = useMemo(
    () =>
      describeChanges(before, after, {
        catalogue,
        section: (id) =>
          (sections?.find((section) => section.id === id) ?? known.get(id))?.title ?? id,
        status: (id) => statuses?.find((status) => status.id === id)?.name ?? String(id),
      }),
    [before, after, catalogue, sections, known, statuses],
  );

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
  const parts = diffWordsWithSpace(from, to, { maxEditLength: MAX_WORD_EDITS }) ?? [
    { value: from, removed: true, added: false },
    { value: to, removed: false, added: true },
  ];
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
