import { useRef, useState } from 'react';
import type { App, MediaGroup } from '../../../api/index.ts';
import {
  DEFAULT_SALES_TYPE,
  MEDIA_GROUP_RULES,
  mediaGroupCode,
} from '../../../model/content/product-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { newId } from '../../../model/index.ts';
import {
  FixedField,
  SelectField,
  SwitchField,
  TextField,
} from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { nameOfApp, useAppChoice } from '../../shared/admin/app-options.ts';
import { type Announcement, useAnnounced } from '../../shared/admin/use-announced.ts';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Empty, Notice } from '../../ui/feedback.tsx';

const NOT_FETCHED = 'Unable to fetch media group';

const CREATION: Announcement = {
  title: 'Created',
  success: 'Media Group was created',
  problem: ({ message }) => `Unable to create media group: ${message}`,
};

const UPDATE: Announcement = {
  title: 'Updated',
  success: 'Media Group was updated',
  problem: () => 'Unable to update media group',
};

/** Edits the group with this `id`. Without one it creates a group, in `app` to begin with. */
export default function MediaGroupPanel({ id, app }: { id?: string; app?: string }) {
  return (
    <WithRead name="listApps" input={{}}>
      {({ apps }) =>
        id === undefined ? (
          <MediaGroupForm apps={apps} appId={app} />
        ) : (
          <WithFreshRead name="readMediaGroup" input={{ id }} problem={NOT_FETCHED}>
            {({ media_groups: { results } }) =>
              results[0] ? (
                <MediaGroupForm apps={apps} group={results[0]} />
              ) : (
                <Empty message={NOT_FETCHED} />
              )
            }
          </WithFreshRead>
        )
      }
    </WithRead>
  );
}

interface MediaGroupFormProps {
  apps: App[];
  appId?: string;
  group?: MediaGroup;
}

function MediaGroupForm({ apps, appId, group }: MediaGroupFormProps) {
  const create = useOperation('createMediaGroup');
  const update = useOperation('updateMediaGroup');
  const announced = useAnnounced();
  const operation = group ? 'updateMediaGroup' : 'createMediaGroup';
  const appChoice = useAppChoice(apps, operation, { wanted: appId, stored: group?.product_id });
  const [request_key] = useState(newId);
  const followsName = useRef(!group);
  const initial = {
    product_id: appChoice.initial,
    name: group?.name ?? '',
    friendly_name: group?.friendly_name ?? '',
    is_active: group?.is_active ?? true,
  };
  const form = useRecordForm(initial, (values) => checkRecord(MEDIA_GROUP_RULES, values));
  const { product_id: productId, name } = form.watch();
  const app = apps.find(({ id }) => id === productId);

  function save({ product_id, ...fields }: typeof initial) {
    if (group) return announced(update.run({ id: group.id, ...fields }), UPDATE);
    const sales_type_id = DEFAULT_SALES_TYPE;
    return announced(create.run({ ...fields, product_id, sales_type_id, request_key }), CREATION);
  }

  function followName() {
    if (!followsName.current) return;
    const shouldValidate = form.getFieldState('friendly_name').invalid;
    form.setValue('friendly_name', form.getValues('name'), { shouldValidate });
  }

  return (
    <RecordForm
      form={form}
      operation={operation}
      app={group?.product_id}
      action={group ? 'Update' : 'Create'}
      onSave={save}
    >
      {group ? (
        <FixedField label="Product" value={nameOfApp(apps, group.product_id)} />
      ) : (
        <SelectField form={form} name="product_id" label="Product" options={appChoice.options} />
      )}
      <TextField form={form} name="name" label="Name" onChange={followName} />
      {/* During a save the list is read again, and would hold the new group itself. */}
      {!group && app && !form.formState.isSubmitting && <CodeWarning app={app} name={name} />}
      <TextField
        form={form}
        name="friendly_name"
        label="Friendly name"
        help="What customers see it called."
        onChange={() => {
          followsName.current = false;
        }}
      />
      {group && (
        <SwitchField
          form={form}
          name="is_active"
          label="Active"
          help="An inactive group is not offered for new assets. Pupils keep what is in it."
        />
      )}
    </RecordForm>
  );
}

/** A new group's code is made from its name, and other systems tell groups apart by it. */
function CodeWarning({ app, name }: { app: App; name: string }) {
  const groups = useRead('listAppMediaGroups', { surId: app.sur_id }).data?.media_groups;
  const code = mediaGroupCode(app.code, name);
  const twin = groups?.find((group) => group.code === code);
  if (!twin) return null;
  return (
    <Notice tone="warning">
      The code {code} is in use already, by "{twin.name}". Another name would give this group a code
      of its own.
    </Notice>
  );
}
