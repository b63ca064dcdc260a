import { useAtomValue } from 'jotai';
import { editorAtom } from '../editing/atoms.ts';
import type { Conflict } from '../editing/conflicts.ts';
import { type Edit, isRichText, type Json, plainTextOf } from '../model/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/feedback.tsx';

const TITLES: Record<Conflict['reason'], string> = {
  changed: 'Someone else changed this too',
  gone: 'Someone else removed this',
  invalid: 'This change cannot be saved',
  forbidden: 'You may not save this',
};

/** Asks what to do with steps that the server has refused. Closing it decides nothing. */
export function ConflictDialog({
  conflict: { reason, message, steps, mine },
}: {
  conflict: Conflict;
}) {
  const editor = useAtomValue(editorAtom);
  const labels = [...new Set(steps.map(({ label }) => `"${label}"`))].join(', ');
  const isColleague = reason === 'changed' || reason === 'gone';
  const isSet = (edit: Edit) => edit.op === 'set';
  const myValue = steps.flatMap(({ edits }) => edits).findLast(isSet);
  const theirValue = mine?.findLast(isSet);

  return (
    <Dialog
      role="alertdialog"
      title={TITLES[reason]}
      onClose={() => editor.settle('later')}
      actions={
        <>
          <Button look="quiet" onClick={() => editor.settle('later')}>
            Decide later
          </Button>
          <Button onClick={() => editor.settle('theirs')}>
            {isColleague ? 'Take theirs' : 'Discard mine'}
          </Button>
          {mine && (
            <Button look="primary" onClick={() => editor.settle('mine')}>
              Keep mine
            </Button>
          )}
        </>
      }
    >
      <p>
        {labels} was not saved. {message}
      </p>
      {theirValue && <Version whose="Theirs" value={theirValue.from} />}
      {myValue && <Version whose="Mine" value={myValue.to} />}
    </Dialog>
  );
}

function Version({ whose, value }: { whose: 'Mine' | 'Theirs'; value: Json | undefined }) {
  const isWords = typeof value === 'string' || isRichText(value);
  return (
    <Notice tone={whose === 'Mine' ? 'info' : 'neutral'}>
      <strong>{whose}</strong>
      <p>{isWords ? plainTextOf(value) : (JSON.stringify(value) ?? '(Not Set)')}</p>
    </Notice>
  );
}
