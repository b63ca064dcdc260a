import { useSetAtom } from 'jotai';
import { NEW_ASSET_RULES } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { PAGE_TYPE, SECTION_TYPE } from '../../../model/index.ts';
import { SelectField } from '../../forms/record-form/fields.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import {
  blankValues,
  CreationForm,
  type CreationPanelProps,
  type CreationValues,
} from '../../shared/asset/CreationForm.tsx';
import { SubtypeField } from '../../shared/asset/MetadataFields.tsx';
import { toMetadata } from '../../shared/asset/metadata.ts';
import {
  type CreationChoices,
  WithCreationChoices,
} from '../../shared/asset/WithCreationChoices.tsx';
import { openPanelAtom } from '../../state/panels.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';

type Values = CreationValues & { type_id: string };

export default function CreateAssetPanel(props: CreationPanelProps) {
  return (
    <WithCreationChoices>
      {(choices) => <AssetForm {...props} choices={choices} />}
    </WithCreationChoices>
  );
}

function AssetForm({ choices, parent }: CreationPanelProps & { choices: CreationChoices }) {
  const client = useClient();
  const openPanel = useSetAtom(openPanelAtom);
  const form = useRecordForm<Values>({ type_id: '', ...blankValues(choices) }, (values) =>
    checkRecord(NEW_ASSET_RULES, values),
  );
  const typeId = form.watch('type_id');
  // Pages and sections have panels of their own.
  const types = choices.types.filter(({ name }) => name !== PAGE_TYPE && name !== SECTION_TYPE);

  async function create(values: Values, request_key: string) {
    const { media_group_ids } = values;
    const fields = { ...toMetadata(values), media_group_ids, product_id: choices.app.id };
    return (await client.call('createAsset', { ...fields, request_key })).asset;
  }

  return (
    <CreationForm
      {...{ form, choices, parent, create }}
      operation="createAsset"
      onDone={({ id }) => openPanel('edit-asset', { id })}
    >
      {(begun) => (
        <>
          <SelectField
            form={form}
            name="type_id"
            label="Type"
            options={types.map(({ id, friendly_name }) => ({
              value: String(id),
              label: friendly_name,
            }))}
            disabled={begun !== undefined}
            onChange={() => form.setValue('subtype_id', '')}
          />
          <SubtypeField form={form} typeId={typeId} />
        </>
      )}
    </CreationForm>
  );
}
