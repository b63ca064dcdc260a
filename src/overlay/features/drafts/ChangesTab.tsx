import { useAtom, useAtomValue } from 'jotai';
import { FilePenLine } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DraftChange } from '../../../api/operations/drafts.ts';
import { reviewedSideAtom } from '../../state/drafts-view.ts';
import { draftIdAtom, planAtom } from '../../state/editing/atoms.ts';
import { Empty } from '../../ui/feedback.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { ConflictCard } from './ConflictCard.tsx';
import { SubjectChanges } from './SubjectChanges.tsx';
import type { WholeDraft } from './use-draft-actions.ts';

const SUBJECTS_PER_PAGE = 10;
const MAX_CONFLICTS = 10;

const SIDES = [
  { value: 'before' as const, label: 'Before' },
  { value: 'after' as const, label: 'After' },
];

/** The conflicts, and then the changes by page, with the one in view first. */
export function ChangesTab({ whole }: { whole: WholeDraft }) {
  const { draft, changes, conflicts } = whole;
  const isInside = useAtomValue(draftIdAtom) === draft.id;
  // Only the first page, or the list would be sorted anew under someone who is going through it.
  const plan = useAtomValue(planAtom);
  const [firstPlan, setFirstPlan] = useState(plan);
  if (plan && !firstPlan) setFirstPlan(plan);
  const [asked, setPage] = useState(1);

  const bySubject = new Map<string, DraftChange[]>();
  for (const change of changes) {
    const key = `${change.subject.kind} ${change.subject.id}`;
    bySubject.set(key, [...(bySubject.get(key) ?? []), change]);
  }
  const first = `asset ${firstPlan?.assetId}`;
  const groups = [...bySubject].sort(([a], [b]) => Number(b === first) - Number(a === first));
  const titles = new Map(changes.map(({ subject }) => [subject.id, subject.title]));
  const pageCount = Math.ceil(groups.length / SUBJECTS_PER_PAGE);
  const page = Math.max(Math.min(asked, pageCount), 1);

  if (changes.length + conflicts.length === 0) {
    const how = isInside ? 'Edit any page, and what you do is listed here.' : '';
    return <Empty icon={FilePenLine} message={`No changes. ${how}`} />;
  }
  return (
    <>
      {conflicts.slice(0, MAX_CONFLICTS).map((conflict) => (
        <ConflictCard key={conflict.id} draft={draft} conflict={conflict} />
      ))}
      {conflicts.length > MAX_CONFLICTS && (
        <p className="muted">And {conflicts.length - MAX_CONFLICTS} more conflicts.</p>
      )}
      {isInside && <SideSwitch />}
      {groups.slice((page - 1) * SUBJECTS_PER_PAGE, page * SUBJECTS_PER_PAGE).map(([key, own]) => (
        <SubjectChanges key={key} draft={draft} changes={own} titles={titles} />
      ))}
      <Pager page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}

/** While this is in view, the changes are outlined on the page. */
function SideSwitch() {
  const [side, setSide] = useAtom(reviewedSideAtom);
  useEffect(() => {
    setSide('after');
    return () => setSide(undefined);
  }, [setSide]);
  return (
    <div className="row">
      <span className="grow muted">Show the page</span>
      <Segmented label="Show the page" options={SIDES} value={side} onChange={setSide} />
    </div>
  );
}
