import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import type { RichTextEditorProps } from './RichTextEditor.tsx';

const loadEditor = () => import('./RichTextEditor.tsx');

interface RichTextOverlayProps extends RichTextEditorProps {
  /** The editor owns its text, and reads `value` again only when this changes: see `revisionAtom`. */
  revision?: number;
  onClose(): void;
}

/** The full-screen editor. Each keystroke is reported at once, so closing it can lose nothing. */
export function RichTextOverlay({ revision, onClose, ...editor }: RichTextOverlayProps) {
  return (
    <Dialog
      size="full"
      title={editor.title}
      onClose={onClose}
      actions={
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <Lazy key={revision} load={loadEditor} props={editor} />
    </Dialog>
  );
}
