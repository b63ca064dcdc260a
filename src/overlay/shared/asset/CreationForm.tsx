import { useSetAtom } from 'jotai';
import { CornerDownRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FieldPath, UseFormReturn } from 'react-hook-form';
import { type Asset, DEFAULT_LANGUAGE, isEqual, newId } from '../../../model/index.ts';
import { changedFields } from '../../forms/record-form/changed-fields.ts';
import { CheckListField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useReadAgain } from '../../state/reads/read-cache.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Notice } from '../../ui/feedback.tsx';
import { MetadataFields } from './MetadataFields.tsx';
import { type MetadataValues, metadataValuesOf, toMetadata } from './metadata.ts';
import type { CreationChoices } from './WithCreationChoices.tsx';

export type CreationValues = MetadataValues & { media_group_ids: string[] };

/** The props of a panel that creates an asset. With `parent`, it becomes content of that page. */
export type CreationPanelProps = { parent?: { id: string; title: string } };

export function blankValues({ mediaGroups }: CreationChoices): CreationValues {
  const media_group_ids = mediaGroups.slice(0, 1).map(({ id }) => id);
  return {
    subtype_id: '',
    title: '',
    description: '',
    language: DEFAULT_LANGUAGE,
    media_group_ids,
  };
}

interface CreationFormProps<Values extends CreationValues> extends CreationPanelProps {
  form: UseFormReturn<Values>;
  choices: CreationChoices;
  operation: 'createAsset' | 'createPage';
  /** Makes the asset, with as many of the values as its call takes. Each try has the same key. */
  create(values: Values, requestKey: string): Promise<Asset>;
  onDone(asset: Asset): void;
  /** The fields that say what kind of asset it is. `begun` is the asset, once it exists. */
  children(begun: Asset | undefined): ReactNode;
}

/** Creates an asset, and follows with updates for what it still lacks. After a failure it resumes. */
export function CreationForm<Values extends CreationValues>(props: CreationFormProps<Values>) {
  const { form, choices, operation, parent, create, onDone, children } = props;
  const toast = useSetAtom(toastAtom);
  const client = useClient();
  const readAgain = useReadAgain();
  const [begun, setBegun] = useState<Asset>();
  const [requestKey] = useState(newId);

  async function complete(asset: Asset, values: Values): Promise<Asset> {
    const { id } = asset;
    let current = asset;
    const changes = changedFields(toMetadata(metadataValuesOf(asset)), toMetadata(values));
    if (Object.keys(changes).length > 0) {
      current = (await client.call('updateMetadata', { id, ...changes })).asset;
      setBegun(current);
    }
    if (!isEqual(current.media_group_ids, values.media_group_ids)) {
      const groups = { mediaGroupIds: values.media_group_ids, surIds: [choices.app.sur_id] };
      current = (await client.call('setAssetMediaGroups', { assetId: id, ...groups })).asset;
      setBegun(current);
    }
    if (parent) await client.call('linkAsset', { id: parent.id, kind: 'child', child_id: id });
    return current;
  }

  async function save(values: Values): Promise<Asset> {
    const asset = begun ?? (await create(values, requestKey));
    setBegun(asset);
    const whole = await complete(asset, values)
      .catch((cause: Error) => {
        const message = `It was created, but is not finished. ${cause.message} Press Create to finish it.`;
        throw new Error(message, { cause });
      })
      // Once, after the last write: reading after each would be slow, and would list a half-made asset.
      .finally(readAgain);
    const message = `"${whole.title}" is hidden from pupils until it is Active.`;
    toast({ tone: 'success', title: 'Created', message });
    return whole;
  }

  return (
    <RecordForm form={form} operation={operation} action="Create" onSave={save} onDone={onDone}>
      {parent && <Notice icon={CornerDownRight}>It will be content of {parent.title}.</Notice>}
      {children(begun)}
      <MetadataFields form={form} />
      <CheckListField
        form={form}
        name={'media_group_ids' as FieldPath<Values>}
        label="Media groups"
        help="Pupils get what is in one of their app's media groups."
        empty="This app has no active media group. Make one from Create, in the menu."
        options={choices.mediaGroups.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </RecordForm>
  );
}
