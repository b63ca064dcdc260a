import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import type { Conflict } from '../engine/conflicts.ts';
import { takesText } from '../host/typing.ts';
import { editorAtom, modeAtom } from '../state/editing/atoms.ts';
import { hostAtom } from '../state/host.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ConflictValues } from './ConflictValues.tsx';

const TITLES: Record<Conflict['reason'], string> = {
  changed: 'Someone else changed this too',
  gone: 'Someone else removed this',
  invalid: 'This change cannot be saved',
  forbidden: 'You may not save this',
};

/** How long the keys must rest before the question may take them. */
const PAUSE_MS = 1000;

/** Asks what to do with steps that the server has refused. Closing it decides nothing. */
export default function ConflictDialog({
  conflict: { reason, message, steps, edits, answers },
}: {
  conflict: Conflict;
}) {
  const editor = useAtomValue(editorAtom);
  const isPublishing = useAtomValue(modeAtom) === 'draft';
  const hasPaused = useTypingPause();
  if (!hasPaused) return null;
  const labels = [...new Set(steps.map(({ label }) => `"${label}"`))].join(', ');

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
            {reason === 'changed' || answers.mine ? 'Take theirs' : 'Discard mine'}
          </Button>
          {answers.both && (
            <Button onClick={() => editor.resolveConflict('both')}>Keep both</Button>
          )}
          {answers.mine && (
            <Button look="primary" onClick={() => editor.resolveConflict('mine')}>
              Keep mine
            </Button>
          )}
        </>
      }
    >
      <p>
        {labels} was not saved. {message}
        {isPublishing && ' Once you have answered, the rest of your draft is published.'}
      </p>
      <ConflictValues edits={edits} answers={answers} />
    </Dialog>
  );
}

/** False until the user has stopped typing for a moment, and true from then on. */
function useTypingPause(): boolean {
  const { root } = useAtomValue(hostAtom);
  const [hasPaused, setPaused] = useState(() => !takesText(root.activeElement));
  useEffect(() => {
    if (hasPaused) return;
    const start = () => setTimeout(() => setPaused(true), PAUSE_MS);
    let timer = start();
    function startAgain() {
      clearTimeout(timer);
      timer = start();
    }
    root.addEventListener('input', startAgain);
    return () => {
      clearTimeout(timer);
      root.removeEventListener('input', startAgain);
    };
  }, [root, hasPaused]);
  return hasPaused;
}
