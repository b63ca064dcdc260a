import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { type OpenText, useDiscardQuestion } from './use-discard-question.tsx';
import type { RichTextProps } from './use-rich-editor.ts';

const loadEditor = () => import('./RichTextEditor.tsx');

/** The full-screen editor. */
export function RichTextOverlay(props: RichTextProps & OpenText) {
  const { title, value, revision, onClose } = props;
  const { onChange, leave, question } = useDiscardQuestion(props);

  return (
    <Dialog
      size="full"
      title={title}
      onClose={leave}
      actions={
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <Lazy key={revision} load={loadEditor} props={{ title, value, onChange }} />
      {question}
    </Dialog>
  );
}
