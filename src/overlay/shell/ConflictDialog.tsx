import { useAtomValue } from 'jotai';
import type { Conflict } from '../engine/conflicts.ts';
import { editorAtom } from '../state/editing/atoms.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Lazy } from '../ui/Lazy.tsx';

const TITLES: Record<Conflict['reason'], string> = {
  changed: 'Someone else changed this too',
  gone: 'Someone else removed this',
  invalid: 'This change cannot be saved',
  forbidden: 'You may not save this',
};

const loadValues = () => import('./ConflictValues.tsx');

/** Asks what to do with steps that the server has refused. Closing it decides nothing. */
export function ConflictDialog({
  conflict: { reason, message, steps, mine },
}: {
  conflict: Conflict;
}) {
  const editor = useAtomValue(editorAtom);
  const labels = [...new Set(steps.map(({ label }) => `"${label}"`))].join(', ');
  const isColleague = reason === 'changed' || reason === 'gone';

  return (
    <Dialog
      role="alertdialog"
      title={TITLES[reason]}
      onClose={() => editor.resolveConflict('later')}
      actions={
        <>
          <Button look="quiet" onClick={() => editor.resolveConflict('later')}>
            Decide later
          </Button>
          <Button onClick={() => editor.resolveConflict('theirs')}>
            {isColleague ? 'Take theirs' : 'Discard mine'}
          </Button>
          {mine && (
            <Button look="primary" onClick={() => editor.resolveConflict('mine')}>
              Keep mine
            </Button>
          )}
        </>
      }
    >
      <p>
        {labels} was not saved. {message}
      </p>
      <Lazy unseen load={loadValues} props={{ steps, mine }} />
    </Dialog>
  );
}
