import { useState } from 'react';
import { METADATA_RULES } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { type Asset, isSection, setFields } from '../../../model/index.ts';
import { changedFields } from '../../forms/record-form/changed-fields.ts';
import { FixedField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { useAskAndSaveForm } from '../../shared/asset/ask-first.ts';
import { MetadataFields, SubtypeField } from '../../shared/asset/MetadataFields.tsx';
import { type MetadataValues, metadataValuesOf, toMetadata } from '../../shared/asset/metadata.ts';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { useRead } from '../../state/reads/use-read.ts';

export default function MetadataPanel({ id }: AssetPanelProps) {
  return <WithAsset id={id}>{(asset) => <MetadataForm asset={asset} />}</WithAsset>;
}

function MetadataForm({ asset }: { asset: Asset }) {
  const saveStep = useAskAndSaveForm();
  const subtypes = useRead('listAssetSubtypes', { typeId: String(asset.type.id) }).data?.sub_types;
  const [opened] = useState(asset);
  const stored = metadataValuesOf(opened);
  // Only what changes is judged, since a lesson that Curriculum or Import made has no description.
  const form = useRecordForm(stored, (values) =>
    checkRecord(METADATA_RULES, changedFields(stored, values)),
  );

  async function save(values: MetadataValues) {
    const { subtype_id, ...texts } = changedFields(toMetadata(stored), toMetadata(values));
    const subtype = subtypes?.find(({ id }) => id === subtype_id);
    const edits = setFields(opened, { ...texts, ...(subtype && { subtype }) });
    if (edits.length > 0)
      await saveStep(asset, `Change the metadata of ${asset.title}`, edits, 'Saved the metadata.');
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
