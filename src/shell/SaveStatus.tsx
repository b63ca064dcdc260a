import { useAtomValue } from 'jotai';
import { Check, TriangleAlert } from 'lucide-react';
import { editorAtom, failureAtom, saveStatusAtom } from '../editing/atoms.ts';
import { Button } from '../ui/Button.tsx';
import { Spinner } from '../ui/feedback.tsx';

const LOOKS = {
  saved: { label: 'Saved', icon: <Check aria-hidden /> },
  saving: { label: 'Saving', icon: <Spinner /> },
  failed: { label: 'Failed', icon: <TriangleAlert aria-hidden /> },
};

export function SaveStatus() {
  const editor = useAtomValue(editorAtom);
  const status = useAtomValue(saveStatusAtom);
  const failure = useAtomValue(failureAtom);
  const { label, icon } = LOOKS[status];

  return (
    <>
      <span
        role="status"
        aria-label="Save state"
        className="toolbar-text save-status"
        data-status={status}
        data-tooltip={failure}
      >
        {icon}
        {label}
      </span>
      {failure && <Button onClick={() => editor.flush()}>Retry</Button>}
    </>
  );
}
