import { type ReactNode, useId } from 'react';
import './field.css';

/** Spread these on a field's control, to tie it to its label, help and error. */
export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': true | undefined;
}

interface FieldProps {
  label: string;
  /** Beside the label: badges and marks. */
  marks?: ReactNode;
  /** At the end of the label's line. */
  actions?: ReactNode;
  help?: ReactNode;
  error?: string;
  children(control: ControlProps): ReactNode;
}

/** The id for a control's own note on why it refuses what was typed, which then describes it. */
export const refusalIdOf = (controlId: string) => `${controlId}-refusal`;

/** A labelled control. Every form is made of these. */
export function Field({ label, marks, actions, help, error, children }: FieldProps) {
  const id = useId();
  const notesId = `${id}-notes`;
  return (
    <div className="field">
      <div className="field-head row">
        <label htmlFor={id} className="truncate">
          {label}
        </label>
        {marks}
        <span className="grow" />
        {actions}
      </div>
      {children({
        id,
        'aria-describedby': `${refusalIdOf(id)} ${notesId}`,
        'aria-invalid': error ? true : undefined,
      })}
      <div id={notesId} className="field-notes small">
        {error && (
          <p role="alert" className="field-error">
            {error}
          </p>
        )}
        {help}
      </div>
    </div>
  );
}
