import { useAtom } from 'jotai';
import { useState } from 'react';
import { dialogAtom, type OpenedDialog } from '../state/dialog.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { SearchInput } from '../ui/inputs.tsx';
import { Lazy } from '../ui/Lazy.tsx';

/** Shows `dialogAtom`. It is modal from the first moment, so keys meant for it never edit the page. */
export function OpenDialog() {
  const [dialog, setDialog] = useAtom(dialogAtom);
  const close = () => setDialog((current) => (current === dialog ? undefined : current));
  return dialog && <LazyDialog key={dialog.title} {...dialog} onClose={close} />;
}

function LazyDialog({ title, isSearch, load, onClose }: OpenedDialog & { onClose(): void }) {
  const [typed, setTyped] = useState('');
  return (
    <Lazy
      load={load}
      props={{ typed, onClose }}
      frame={(content) => (
        <Dialog title={title} size={isSearch ? 'medium' : 'small'} onClose={onClose}>
          {isSearch && (
            <SearchInput data-autofocus label="Search" value={typed} onChange={setTyped} />
          )}
          {content}
        </Dialog>
      )}
    />
  );
}
