import { useAtom } from 'jotai';
import { wordsSetBy } from '../shared/diff/words-set-by.ts';
import { offeredWorkAtom } from '../state/editing/offered-work.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { List, ListRow } from '../ui/List.tsx';
import { Time } from '../ui/Time.tsx';

const WORDS = {
  live: {
    title: 'Restore unsaved changes?',
    what: 'A tab closed before these were saved.',
    action: 'Restore',
  },
  'its draft': {
    title: 'Restore unsaved changes?',
    what: 'A tab closed before these were saved in their draft. Restoring opens that draft.',
    action: 'Restore',
  },
  'a new draft': {
    title: 'Share the draft in this browser?',
    what: 'Only this browser has these changes. As a shared draft they are kept safe, and can be reviewed and published.',
    action: 'Make a shared draft',
  },
};

/** Offers back the work that a closed tab did not get saved. Closing it keeps the work for next time. */
export default function RecoveryDialog() {
  const [work, setWork] = useAtom(offeredWorkAtom);
  if (!work) return null;
  const { title, what, action } = WORDS[work.into];
  const close = (choice?: () => void) => {
    setWork(undefined);
    choice?.();
  };

  return (
    <Dialog
      role="alertdialog"
      title={title}
      onClose={() => close()}
      actions={
        <>
          <Button look="quiet" onClick={() => close()}>
            Decide later
          </Button>
          <Button onClick={() => close(work.discard)}>Discard</Button>
          <Button look="primary" onClick={() => close(work.restore)}>
            {action}
          </Button>
        </>
      }
    >
      <p>
        {what} The last is from <Time iso={new Date(work.time).toISOString()} />.
      </p>
      <List label="Unsaved changes">
        {work.steps.map((step) => (
          <ListRow key={step.id} title={step.label} detail={wordsSetBy(step)} />
        ))}
      </List>
    </Dialog>
  );
}
