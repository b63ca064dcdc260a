import type { FieldValues } from 'react-hook-form';
import type { App } from '../../../api/index.ts';
import { CheckListField, type FieldProps } from '../../forms/record-form/fields.tsx';
import { Failure, Loading } from '../../ui/feedback.tsx';
import { useAppMediaGroups } from './use-media-groups.ts';

/** Chooses among one app's media groups. */
export function MediaGroupsField<Values extends FieldValues>({
  app,
  ...field
}: Omit<FieldProps<Values>, 'label'> & { app: App }) {
  const { data, error, mutate } = useAppMediaGroups(app);
  if (!data) return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;
  const options = data.media_groups.map(({ id, name, is_active }) => ({
    value: id,
    label: is_active ? name : `${name} (inactive)`,
  }));
  return (
    <CheckListField
      {...field}
      isLong
      label="Media groups"
      options={options}
      empty="This app has no media groups. Make one from Create, in the menu."
    />
  );
}
