import { useAtomValue, useStore } from 'jotai';
import { useState } from 'react';
import { checkRecord } from '../../../../model/content/record-rules.ts';
import { DRAFT_RULES } from '../../../../model/drafts/draft-rules.ts';
import { newId } from '../../../../model/index.ts';
import { TextField } from '../../../forms/record-form/fields.tsx';
import { RecordForm } from '../../../forms/record-form/RecordForm.tsx';
import { useFocusField, useRecordForm } from '../../../forms/record-form/use-record-form.ts';
import { viewAtom } from '../../../state/drafts-view.ts';
import { enterDraftAtom } from '../../../state/editing/modes.ts';
import { hostAtom } from '../../../state/host.ts';
import { useDraftActions } from '../use-draft-actions.ts';
import type { StepProps } from './step.ts';

function useNameForm(title: string) {
  const form = useRecordForm({ title }, (values) => checkRecord(DRAFT_RULES, values));
  useFocusField(form, 'title');
  return form;
}

export function NewDraftForm({ onCancel }: { onCancel(): void }) {
  const store = useStore();
  const { app } = useAtomValue(hostAtom).options;
  const form = useNameForm('');
  const { run } = useDraftActions();
  const [request_key] = useState(newId);

  return (
    <RecordForm
      isStep
      form={form}
      operation="createDraft"
      action="Start draft"
      onCancel={onCancel}
      onSave={({ title }) => run('createDraft', { app, title, request_key })}
      onDone={({ draft: { id } }) => {
        // The form goes first, so that there are no unsaved changes to ask about.
        store.set(viewAtom, { id });
        store.set(enterDraftAtom, id);
      }}
    >
      <h3 className="draft-title">New draft</h3>
      <TextField
        form={form}
        name="title"
        label="Name"
        help='Colleagues see this, such as "Spring term: fractions".'
      />
    </RecordForm>
  );
}

export function RenameForm({ whole: { draft }, onClose }: StepProps) {
  const form = useNameForm(draft.title);
  const { run } = useDraftActions();
  return (
    <RecordForm
      isStep
      form={form}
      operation="renameDraft"
      action="Rename"
      onCancel={onClose}
      onSave={({ title }) => run('renameDraft', { id: draft.id, title })}
      onDone={onClose}
    >
      <TextField form={form} name="title" label="Name" />
    </RecordForm>
  );
}
