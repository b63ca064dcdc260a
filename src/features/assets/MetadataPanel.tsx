import { useSetAtom } from 'jotai';
import { useState } from 'react';
import { useOperation } from '../../data/use-operation.ts';
import { METADATA_RULES } from '../../model/asset-rules.ts';
import { type Asset, isSection } from '../../model/index.ts';
import { checkRecord } from '../../model/record-rules.ts';
import { toastAtom } from '../../state/toasts.ts';
import { MetadataFields, SubtypeField } from '../../widgets/asset/MetadataFields.tsx';
import { type MetadataValues, metadataValuesOf, toMetadata } from '../../widgets/asset/metadata.ts';
import { changedFields } from '../../widgets/record-form/changed-fields.ts';
import { FixedField } from '../../widgets/record-form/fields.tsx';
import { RecordForm } from '../../widgets/record-form/RecordForm.tsx';
import { useRecordForm } from '../../widgets/record-form/use-record-form.ts';
import { type AssetPanelProps, WithAsset } from '../../widgets/WithAsset.tsx';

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
