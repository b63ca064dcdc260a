import { useRef, useState } from 'react';
import { isEqual } from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import type { ValueChange } from '../schema-form/types.ts';
import type { RichTextEditorProps } from './RichTextEditor.tsx';

const loadEditor = () => import('./RichTextEditor.tsx');

interface RichTextOverlayProps extends RichTextEditorProps {
  /** The editor owns its text, and reads `value` again only when this changes: see `revisionAtom`. */
  revision?: number;
  onClose(): void;
}

/** The full-screen editor. Each keystroke is reported at once, so closing it can lose nothing. */
export function RichTextOverlay({ revision, onClose, onChange, ...editor }: RichTextOverlayProps) {
  /** From the text as the editor read it to the text as it stands. */
  const made = useRef<ValueChange & { revision?: number }>(undefined);
  const [isAsking, setAsking] = useState(false);
  const madeSoFar = () => (made.current?.revision === revision ? made.current : undefined);

  function report(change: ValueChange) {
    made.current = { revision, from: (madeSoFar() ?? change).from, to: change.to };
    onChange(change);
  }

  // Escape takes back a plain text's edit. Here that could be an hour's writing, so it asks.
  function leave() {
    const change = madeSoFar();
    if (change && !isEqual(change.from, change.to)) setAsking(true);
    else onClose();
  }

  function discard() {
    const change = madeSoFar();
    onClose();
    // Not as typing, so that it is a step of its own and can be undone.
    if (change) onChange({ from: change.to, to: change.from });
  }

  return (
    <Dialog
      size="full"
      title={editor.title}
      onClose={leave}
      actions={
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <Lazy key={revision} load={loadEditor} props={{ ...editor, onChange: report }} />
      {isAsking && (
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
          <p>Discard takes back what you have just changed in {editor.title}.</p>
        </Dialog>
      )}
    </Dialog>
  );
}
