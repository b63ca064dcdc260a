import { useSetAtom } from 'jotai';
import { useState } from 'react';
import { METADATA_RULES } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { type Asset, isSection } from '../../../model/index.ts';
import { changedFields } from '../../forms/record-form/changed-fields.ts';
import { FixedField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { MetadataFields, SubtypeField } from '../../shared/asset/MetadataFields.tsx';
import { type MetadataValues, metadataValuesOf, toMetadata } from '../../shared/asset/metadata.ts';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { toastAtom } from '../../state/toasts.ts';

export default function MetadataPanel({ id }: AssetPanelProps) {
  return <WithAsset id={id}>{(asset) => <MetadataForm asset={asset} />}</WithAsset>;
}

function MetadataForm({ asset }: { asset: Asset }) {
  const { run } = useOperation('updateMetadata');
  const toast = useSetAtom(toastAtom);
  const [opened] = useState(metadataValuesOf(asset));
  const form = useRecordForm(opened, (values) => checkRecord(METADATA_RULES, values));

  async function save(values: MetadataValues) {
    const changes = changedFields(toMetadata(opened), toMetadata(values));
    if (Object.keys(changes).length === 0) return;
    await run({ id: asset.id, ...changes });
    toast({ tone: 'success', message: 'Saved the metadata.' });
  }

  return (
    <RecordForm form={form} operation="updateMetadata" action="Save Changes" onSave={save}>
      <FixedField label="Id" value={asset.id} />
      <FixedField label="Type" value={asset.type.friendly_name} />
      <SubtypeField
        form={form}
        typeId={String(asset.type.id)}
        stored={asset.subtype}
        disabled={isSection(asset)}
      />
      <MetadataFields form={form} />
    </RecordForm>
  );
}
