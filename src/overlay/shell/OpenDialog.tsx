import { useAtom } from 'jotai';
import { dialogAtom } from '../state/dialog.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Lazy } from '../ui/Lazy.tsx';

/** Shows `dialogAtom`. It is modal from the first moment, so keys meant for it never edit the page. */
export function OpenDialog() {
  const [dialog, setDialog] = useAtom(dialogAtom);
  if (!dialog) return null;
  const onClose = () => setDialog((current) => (current === dialog ? undefined : current));

  return (
    <Lazy
      key={dialog.title}
      load={dialog.load}
      props={{ onClose }}
      frame={(content) => (
        <Dialog title={dialog.title} onClose={onClose}>
          {content}
        </Dialog>
      )}
    />
  );
}
