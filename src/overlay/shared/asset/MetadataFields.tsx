import type { FieldPath, UseFormReturn } from 'react-hook-form';
import type { Asset } from '../../../model/index.ts';
import { type FieldOption, SelectField, TextField } from '../../forms/record-form/fields.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import type { MetadataValues } from './metadata.ts';

interface FormProps<Values extends MetadataValues> {
  form: UseFormReturn<Values>;
}

interface SubtypeFieldProps<Values extends MetadataValues> extends FormProps<Values> {
  /** Blank until a type is chosen. */
  typeId: string;
  stored?: Asset['subtype'];
  label?: string;
  disabled?: boolean;
  /** Changes how a subtype is offered, or leaves it out by answering false. */
  offer?(subtype: Asset['subtype']): Partial<FieldOption> | false;
}

const optionFor = ({ id, name }: Asset['subtype']) => ({ value: String(id), label: name });

export function SubtypeField<Values extends MetadataValues>(props: SubtypeFieldProps<Values>) {
  const { form, typeId, stored, label = 'Subtype', disabled, offer } = props;
  const read = useRead('listAssetSubtypes', typeId ? { typeId } : null);
  const options = read.data?.sub_types.flatMap((subtype) => {
    const changes = offer?.(subtype);
    return changes === false ? [] : { ...optionFor(subtype), ...changes };
  });
  const name = 'subtype_id' as FieldPath<Values>;
  return (
    <SelectField
      {...{ form, name, label, options, read }}
      stored={stored && optionFor(stored)}
      disabled={disabled || !typeId}
    />
  );
}

/** Title, description and language, which every form about an asset asks for. */
export function MetadataFields<Values extends MetadataValues>({ form }: FormProps<Values>) {
  const read = useRead('listLanguages', {});
  const options = read.data?.languages.map(({ code, name }) => ({ value: code, label: name }));
  const field = (name: keyof MetadataValues) => ({ form, name: name as FieldPath<Values> });
  return (
    <>
      <TextField {...field('title')} label="Title" />
      <TextField {...field('description')} label="Description" multiline />
      <SelectField {...field('language')} label="Language" options={options} read={read} />
    </>
  );
}
