import { useSetAtom } from 'jotai';
import type { FieldValues } from 'react-hook-form';
import type { App } from '../../api/index.ts';
import { useRead } from '../../data/use-read.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Failure, Loading } from '../../ui/feedback.tsx';
import { CheckListField, type FieldProps } from '../record-form/fields.tsx';

/** The options of a read that lists media groups: its failure is reported. */
export function useMediaGroupsProblem() {
  const report = useSetAtom(reportErrorAtom);
  return { onError: (cause: Error) => report('Unable to fetch media groups', cause) };
}

/** All of one app's media groups, however many pages the admin list would make of them. */
export function useAppMediaGroups({ sur_id }: App) {
  return useRead('listAppMediaGroups', { surId: sur_id }, useMediaGroupsProblem());
}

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
      empty="This app has no media groups."
    />
  );
}
