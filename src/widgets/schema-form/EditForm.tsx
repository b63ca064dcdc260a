import { useSetAtom } from 'jotai';
import { useOperation } from '../../data/use-operation.ts';
import { commitAtom } from '../../editing/atoms.ts';
import { type Path, setValue, type Target } from '../../model/index.ts';
import { SchemaForm, type SchemaFormProps } from './SchemaForm.tsx';
import type { FormChange } from './types.ts';

interface EditFormProps extends Omit<SchemaFormProps, 'onChange' | 'readOnly'> {
  target: Target;
  /** Where in the target the form's value lives, such as `['settings']`. */
  at: Path;
  /** What to call the steps, such as "Edit Heading". */
  label: string;
}

/** A schema form on the write path: each change is an edit, which previews at once and can be undone. */
export function EditForm({ target, at, label, ...form }: EditFormProps) {
  const commit = useSetAtom(commitAtom);
  const { permitted } = useOperation('saveEdits');

  const edit = ({ path, from, to, typing }: FormChange) =>
    commit(label, (assets) => [{ ...setValue(assets, target, [...at, ...path], to), from }], {
      typing,
    });

  return (
    // Keyed, so that one target's half-typed text never shows in the next one's field.
    <div key={`${target.asset}/${target.node}`} data-edits>
      <SchemaForm {...form} readOnly={!permitted} onChange={edit} />
    </div>
  );
}
