import { useAtomValue, useSetAtom } from 'jotai';
import { useState } from 'react';
import type { ThemeRecord } from '../../../api/operations/themes.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { newId } from '../../../model/index.ts';
import { THEME_RULES } from '../../../model/themes/theme-rules.ts';
import { SelectField, TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { WithRead } from '../../shared/WithRead.tsx';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';

interface ThemeDetailsProps {
  /** The theme to rename or to copy. Without one, a blank theme is made. */
  id?: string;
  isCopy?: boolean;
  /** The page on which a new theme is to be previewed while it is edited. */
  pageId?: string;
}

/** A theme's name and type: to create, duplicate or rename one. */
export default function ThemeDetailsPanel({ id, ...props }: ThemeDetailsProps) {
  if (!id) return <DetailsForm {...props} />;
  return (
    <WithRead name="readTheme" input={{ id }}>
      {({ theme }) => <DetailsForm theme={theme} {...props} />}
    </WithRead>
  );
}

function DetailsForm({
  theme,
  isCopy,
  pageId,
}: Omit<ThemeDetailsProps, 'id'> & { theme?: ThemeRecord }) {
  const { app } = useAtomValue(hostAtom).options;
  const open = useSetAtom(openPanelAtom);
  const types = useRead('listThemeTypes', {});
  const create = useOperation('createTheme');
  const update = useOperation('updateTheme');
  const [createdId] = useState(newId);
  const renamed = isCopy ? undefined : theme;
  const form = useRecordForm(
    {
      name: isCopy ? `${theme?.name} (copy)` : (theme?.name ?? ''),
      type_id: String(theme?.type_id ?? ''),
    },
    (values) => checkRecord(THEME_RULES, values),
  );

  function save({ name, type_id }: { name: string; type_id: string }) {
    const details = { name, type_id: Number(type_id) };
    if (renamed) return update.run({ id: renamed.id, ...details });
    return create.run({
      id: createdId,
      app,
      ...details,
      json: JSON.stringify(theme?.json_data ?? { tokens: [] }),
    });
  }

  return (
    <RecordForm
      form={form}
      operation={renamed ? 'updateTheme' : 'createTheme'}
      action={renamed ? 'Rename' : 'Create'}
      onSave={save}
      onDone={() => !renamed && open('theme-edit', { id: createdId, pageId })}
    >
      <TextField form={form} name="name" label="Name" />
      <SelectField
        form={form}
        name="type_id"
        label="Type"
        stored={theme && { value: String(theme.type_id), label: theme.type_name }}
        read={types}
        options={types.data?.types.map(({ id, name }) => ({ value: String(id), label: name }))}
      />
    </RecordForm>
  );
}
