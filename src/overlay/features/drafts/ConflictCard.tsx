import type { Draft, DraftConflict } from '../../../api/operations/drafts.ts';
import { readable } from '../../../model/changes/describe-values.ts';
import { ASSET_FIELDS, isAssetField } from '../../../model/content/fields.ts';
import type { Json } from '../../../model/index.ts';
import { merge } from '../../../model/json/merge/merge.ts';
import { useStatuses } from '../../shared/asset/use-statuses.ts';
import { inWords, Side } from '../../shared/diff/Side.tsx';
import { useAssets } from '../../state/editing/use-records.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { Button } from '../../ui/Button.tsx';
import { useDraftActions } from './use-draft-actions.ts';

const WORDS = {
  values: {
    what: 'was changed both in this draft and live.',
    choices: { mine: 'Keep mine', theirs: 'Keep theirs', both: 'Keep both' },
  },
  removed_live: {
    what: 'was changed in this draft, but has been removed live.',
    choices: { mine: 'Bring it back', theirs: 'Drop my changes to it', both: '' },
  },
  removed_in_draft: {
    what: 'is removed in this draft, but someone has since written in it live.',
    choices: { mine: 'Remove it anyway', theirs: 'Keep it', both: '' },
  },
};

export function ConflictCard({ draft, conflict }: { draft: Draft; conflict: DraftConflict }) {
  const { id, kind, subject, record, path, choices } = conflict;
  const { runOrReport } = useDraftActions();
  const { permitted } = useAllowance()('resolveConflict');
  const field = String(path[0]);
  const part = isAssetField(field) && field !== 'tree' && ASSET_FIELDS[field].title;
  const place = [subject.title, record.id !== subject.id && record.title, part]
    .filter(Boolean)
    .join(' › ');

  return (
    <section className="draft-conflict stack" aria-label={`Conflict in ${place}`}>
      <p>
        <strong>{place}</strong> {WORDS[kind].what}
      </p>
      {kind === 'values' && <Sides conflict={conflict} />}
      <div className="draft-actions row">
        {choices.map((choice) => (
          <Button
            key={choice}
            disabled={!permitted}
            onClick={() => runOrReport('resolveConflict', { id: draft.id, conflict: id, choice })}
          >
            {WORDS[kind].choices[choice]}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Sides({ conflict: { path, base, mine, theirs } }: { conflict: DraftConflict }) {
  const status = useStatuses().nameOf;
  const [field] = path;
  const isOrder = field === 'section_ids';
  const sections = useAssets(isOrder ? ([mine, theirs].flat() as string[]) : []);

  /** A side as choosing it would leave it, so that the two differ only where they clash. */
  function wordsOf(own: Json | undefined, other: Json | undefined): string {
    if (isOrder) return (own as string[]).map((id) => sections.get(id)?.title ?? id).join('\n');
    if (own === undefined && field === 'tree') return '(Removed)';
    const value =
      typeof own === 'string' && field === 'tree'
        ? merge(base, own, other, { keep: 'mine' }).value
        : own;
    return inWords(
      path.length === 1 && isAssetField(String(field))
        ? readable(field as never, value, { status })
        : value,
    );
  }

  const [inDraft, live] = [wordsOf(mine, theirs), wordsOf(theirs, mine)];
  return (
    <>
      <Side whose="Mine" where="in this draft" words={inDraft} other={live} />
      <Side whose="Theirs" where="live" words={live} other={inDraft} />
    </>
  );
}
