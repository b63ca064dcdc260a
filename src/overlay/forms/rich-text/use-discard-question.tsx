import { useRef, useState } from 'react';
import { isEqual } from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { ValueChange } from '../schema-form/types.ts';

export interface OpenText {
  title: string;
  /** The editor owns its text, and reads its value again only when this changes: see `revisionAtom`. */
  revision?: number;
  onChange(change: ValueChange): void;
  onClose(): void;
}

/**
 * Escape takes back a plain text's edit. In rich text that could be an hour's writing, so `leave` asks.
 * Give the editor this `onChange`, and draw `question`.
 */
export function useDiscardQuestion({ title, revision, onChange, onClose }: OpenText) {
  /** From the text as the editor read it to the text as it stands. */
  const made = useRef<ValueChange & { revision?: number }>(undefined);
  const [isAsking, setAsking] = useState(false);
  const madeSoFar = () => (made.current?.revision === revision ? made.current : undefined);

  function discard() {
    const change = madeSoFar();
    // Not as typing, so that it is a step of its own and can be undone.
    if (change) onChange({ from: change.to, to: change.from });
    onClose();
  }

  return {
    onChange(change: ValueChange) {
      made.current = { revision, from: (madeSoFar() ?? change).from, to: change.to };
      onChange(change);
    },
    leave() {
      const change = madeSoFar();
      if (change && !isEqual(change.from, change.to)) setAsking(true);
      else onClose();
    },
    question: isAsking && (
      <Dialog
        role="alertdialog"
        title="Keep your changes?"
        onClose={() => setAsking(false)}
        actions={
          <>
            <Button onClick={discard}>Discard</Button>
            <Button look="primary" data-autofocus onClick={onClose}>
              Keep
            </Button>
          </>
        }
      >
        <p>Discard takes back what you have just changed in {title}.</p>
      </Dialog>
    ),
  };
}
