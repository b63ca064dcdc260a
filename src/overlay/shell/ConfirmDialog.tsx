import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import { isQuestionMootAtom, questionAtom } from '../state/confirm.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

/** Shows the question that `confirmAtom` is asking. */
export function ConfirmDialog() {
  const question = useAtomValue(questionAtom);
  const isMoot = useAtomValue(isQuestionMootAtom);
  useLayoutEffect(() => {
    if (isMoot) question?.answer(true);
  }, [isMoot, question]);

  if (!question) return null;
  const { title, message, action, danger, answer } = question;

  return (
    <Dialog
      role="alertdialog"
      title={title}
      onClose={() => answer(false)}
      actions={
        <>
          <Button data-autofocus onClick={() => answer(false)}>
            Cancel
          </Button>
          <Button look={danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
            {action}
          </Button>
        </>
      }
    >
      {message.split('\n\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Dialog>
  );
}
