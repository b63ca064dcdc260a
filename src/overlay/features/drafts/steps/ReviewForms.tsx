import { useState } from 'react';
import type { Person } from '../../../../api/operations/access.ts';
import { MAX_NOTE_LENGTH } from '../../../../model/drafts/draft-rules.ts';
import type { Problem } from '../../../../model/index.ts';
import { CheckListField, TextField } from '../../../forms/record-form/fields.tsx';
import { RecordForm } from '../../../forms/record-form/RecordForm.tsx';
import { useFocusField, useRecordForm } from '../../../forms/record-form/use-record-form.ts';
import { useDrafts } from '../../../state/editing/modes.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { SearchInput } from '../../../ui/inputs.tsx';
import { DraftCheck } from '../DraftCheck.tsx';
import { useDraftActions } from '../use-draft-actions.ts';
import { type StepProps, useSeenRevision } from './step.ts';

const problemIf = (isSo: boolean, field: string, message: string): Problem[] =>
  isSo ? [{ path: [field], message }] : [];

const checkNote = ({ note }: { note: string }) =>
  problemIf(
    note.length > MAX_NOTE_LENGTH,
    'note',
    `A note can have at most ${MAX_NOTE_LENGTH} characters.`,
  );

export function SubmitForm({ whole, onClose }: StepProps) {
  const { draft } = whole;
  const { run } = useDraftActions();
  const onSeen = useSeenRevision(draft);
  const [text, setText] = useState('');
  const form = useRecordForm(
    { reviewers: draft.reviewers.map(({ id }) => id), note: '' },
    (values) => [
      ...problemIf(values.reviewers.length === 0, 'reviewers', 'Choose at least one reviewer.'),
      ...checkNote(values),
    ],
  );
  const userId = useRead('readUser', {}).data?.user.id;
  const requiresReview = useDrafts().data?.requires_review;
  const staff = useRead('listStaff', { text }, { keepPreviousData: true }).data;
  const hasMore = staff && staff.pagination.total_records > staff.results.length;

  const isAuthor = (person: Person) =>
    requiresReview && draft.authors.some(({ id }) => id === person.id);
  const people = new Map(
    [...draft.reviewers, ...(staff?.results ?? [])].map((person) => [person.id, person]),
  );
  const options = [...people.values()]
    .filter((person) => person.id !== userId || draft.reviewers.includes(person))
    .map((person) => ({
      value: person.id,
      label: isAuthor(person) ? `${person.full_name} (wrote in this draft)` : person.full_name,
      disabled: isAuthor(person) && !draft.reviewers.some(({ id }) => id === person.id),
    }));

  return (
    <RecordForm
      isStep
      form={form}
      operation="submitDraft"
      action="Submit"
      onCancel={onClose}
      onSave={(values) => onSeen((seen) => run('submitDraft', { ...seen, ...values }))}
      onDone={onClose}
    >
      <h3 className="draft-title">Submit "{draft.title}" for review</h3>
      {(hasMore || text) && (
        <SearchInput
          label="Find a colleague"
          value={text}
          onChange={setText}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <CheckListField
        form={form}
        name="reviewers"
        label="Reviewers"
        options={options}
        empty={staff ? 'Colleagues are listed here once they have opened the editor.' : 'Loading…'}
      />
      <TextField
        multiline
        form={form}
        name="note"
        label="Note"
        help="What should they look at? You can leave this empty."
      />
      <DraftCheck whole={whole} />
    </RecordForm>
  );
}

export function ApproveForm({ whole, onClose }: StepProps) {
  const { run } = useDraftActions();
  const onSeen = useSeenRevision(whole.draft);
  const form = useRecordForm({ note: '' }, checkNote);
  useFocusField(form, 'note');
  return (
    <RecordForm
      isStep
      form={form}
      operation="approveDraft"
      action="Approve"
      onCancel={onClose}
      onSave={(values) => onSeen((seen) => run('approveDraft', { ...seen, ...values }))}
      onDone={onClose}
    >
      <h3 className="draft-title">Approve "{whole.draft.title}"</h3>
      <TextField
        multiline
        form={form}
        name="note"
        label="Note"
        help="You can leave this empty. A later change to the draft undoes your approval."
      />
      <DraftCheck whole={whole} />
    </RecordForm>
  );
}

export function RequestChangesForm({ whole: { draft }, onClose }: StepProps) {
  const { run } = useDraftActions();
  const onSeen = useSeenRevision(draft);
  const form = useRecordForm({ note: '' }, (values) => [
    ...problemIf(values.note.trim() === '', 'note', 'Say what should be changed.'),
    ...checkNote(values),
  ]);
  useFocusField(form, 'note');
  return (
    <RecordForm
      isStep
      form={form}
      operation="requestChanges"
      action="Ask for changes"
      onCancel={onClose}
      onSave={(values) => onSeen((seen) => run('requestChanges', { ...seen, ...values }))}
      onDone={onClose}
    >
      <h3 className="draft-title">Ask for changes to "{draft.title}"</h3>
      <TextField multiline form={form} name="note" label="Note" help="What should be changed?" />
    </RecordForm>
  );
}
