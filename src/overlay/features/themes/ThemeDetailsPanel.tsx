import { useAtomValue, useSetAtom, useStore } from 'jotai';
import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { newId, setThemeFields } from '../../../model/index.ts';
import { THEME_RULES } from '../../../model/themes/theme-rules.ts';
import { SelectField, TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { useSearchText } from '../../shared/use-search-text.ts';
import { editorStateAtom, saveAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Notice } from '../../ui/feedback.tsx';
import type { OpenTheme } from './WithTheme.tsx';
import { WithTheme } from './WithTheme.tsx';

const MAX_LISTED = 100;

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
  return <WithTheme id={id}>{(theme) => <DetailsForm theme={theme} {...props} />}</WithTheme>;
}

function DetailsForm({
  theme,
  isCopy,
  pageId,
}: Omit<ThemeDetailsProps, 'id'> & { theme?: OpenTheme }) {
  const { app } = useAtomValue(hostAtom).options;
  const open = useSetAtom(openPanelAtom);
  const types = useRead('listThemeTypes', {});
  const create = useOperation('createTheme');
  const store = useStore();
  const [createdId] = useState(newId);
  const renamed = isCopy ? undefined : theme;
  const form = useRecordForm(
    {
      name: isCopy ? `${theme?.name} (copy)` : (theme?.name ?? ''),
      type_id: String(theme?.type_id ?? ''),
    },
    (values) => checkRecord(THEME_RULES, values),
  );

  async function save({ name, type_id }: { name: string; type_id: string }) {
    const details = { name: name.trim(), type_id: Number(type_id) };
    if (renamed) {
      const edits = setThemeFields(store.get(editorStateAtom), renamed.id, details);
      return void (await store.set(saveAtom, `Rename ${renamed.name}`, edits));
    }
    await create.run({
      id: createdId,
      app,
      ...details,
      json: JSON.stringify({ ...theme?.extras, tokens: theme?.tokens ?? [] }),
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
      <NameInUse name={form.watch('name')} id={renamed?.id ?? createdId} />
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

/** Two themes may have one name, but are then hard to tell apart. */
function NameInUse({ name, id }: { name: string; id: string }) {
  const { app } = useAtomValue(hostAtom).options;
  const text = useSearchText(name);
  const { data } = useRead('listThemes', text ? { app, text, perPage: MAX_LISTED } : null);
  const twin = data?.productThemes.find(
    (other) => other.id !== id && other.name.toLowerCase() === name.trim().toLowerCase(),
  );
  if (!twin) return null;
  return (
    <Notice tone="warning" icon={TriangleAlert}>
      The name {twin.name} is in use already. Two themes of one name are hard to tell apart.
    </Notice>
  );
}
