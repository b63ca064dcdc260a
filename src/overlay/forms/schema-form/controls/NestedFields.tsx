import { useContext } from 'react';
import { FormContext } from '../form-context.ts';
import type { EntryProps } from '../types.ts';
import './nested-fields.css';

interface NestedFieldsProps extends Omit<EntryProps, 'bare'> {
  /** Whether the entry is the control's own value, whose problems its field shows already. */
  sharesField?: boolean;
}

/** The fields inside a control. */
export function NestedFields({ entry, onChange, sharesField }: NestedFieldsProps) {
  const form = useContext(FormContext);
  const problems = sharesField
    ? form.problems.filter(({ path }) => path.length > entry.path.length)
    : form.problems;
  return (
    <FormContext value={{ ...form, problems }}>
      <div className="nested-fields stack">
        <form.Nested bare entry={entry} onChange={onChange} />
      </div>
    </FormContext>
  );
}
