import { useSetAtom } from 'jotai';
import { useState } from 'react';
import type { Family } from '../../../api/operations/products.ts';
import { FAMILY_RULES } from '../../../model/content/product-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { newId } from '../../../model/index.ts';
import { TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { toastAtom } from '../../state/toasts.ts';

/** Edits the family with this `id`, or without one creates a family. */
export default function FamilyPanel({ id }: { id?: string }) {
  if (id === undefined) return <FamilyForm />;
  return (
    <WithFreshRead name="readFamily" input={{ id }}>
      {({ family }) => <FamilyForm family={family} />}
    </WithFreshRead>
  );
}

function FamilyForm({ family }: { family?: Family }) {
  const create = useOperation('createFamily');
  const update = useOperation('updateFamily');
  const toast = useSetAtom(toastAtom);
  const [request_key] = useState(newId);
  const form = useRecordForm({ name: family?.name ?? '' }, (values) =>
    checkRecord(FAMILY_RULES, values),
  );

  async function save({ name }: { name: string }) {
    await (family ? update.run({ id: family.id, name }) : create.run({ name, request_key }));
    toast({ tone: 'success', message: `${family ? 'Updated' : 'Created'} the app family.` });
  }

  return (
    <RecordForm
      form={form}
      operation={family ? 'updateFamily' : 'createFamily'}
      action={family ? 'Update' : 'Create'}
      onSave={save}
    >
      <TextField form={form} name="name" label="Family Name" />
    </RecordForm>
  );
}
