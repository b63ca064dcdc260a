import { useStore } from 'jotai';
import { RecordForm } from '../../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../../forms/record-form/use-record-form.ts';
import { toastAtom } from '../../../state/toasts.ts';
import { countOf } from '../../../ui/count-of.ts';
import { Notice } from '../../../ui/feedback.tsx';
import { DraftCheck } from '../DraftCheck.tsx';
import { useDraftActions } from '../use-draft-actions.ts';
import { type StepProps, useSeenRevision } from './step.ts';

export function PublishForm({ whole, onClose }: StepProps) {
  const { draft, changes } = whole;
  const store = useStore();
  const { end } = useDraftActions();
  const onSeen = useSeenRevision(draft);
  const form = useRecordForm({});

  async function publish() {
    await onSeen((seen) => end('publishDraft', seen));
    store.set(toastAtom, { tone: 'success', message: `"${draft.title}" is published.` });
  }

  return (
    <RecordForm
      isStep
      form={form}
      operation="publishDraft"
      action="Publish now"
      onCancel={onClose}
      onSave={publish}
      onDone={onClose}
    >
      <h3 className="draft-title">Publish "{draft.title}"</h3>
      <p>
        Its {countOf(changes.length, 'change')} will go live together. You can roll the draft back
        afterwards.
      </p>
      {draft.state === 'in_review' && (
        <Notice tone="warning">Its reviewers have not approved it yet.</Notice>
      )}
      <DraftCheck whole={whole} />
    </RecordForm>
  );
}
