import { Eraser } from 'lucide-react';
import { useScopes } from '../../editing/use-scopes.ts';
import {
  boundPaths,
  type Json,
  type Path,
  type Schema,
  unresolvedPaths,
} from '../../model/index.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Dot, Notice } from '../../ui/feedback.tsx';
import { controlFor } from './controls/index.ts';
import type { FormChange } from './types.ts';

interface SchemaFieldProps {
  schema: Schema;
  path: Path;
  value: Json | undefined;
  readOnly: boolean;
  onChange(change: FormChange): void;
}

/** One value of a schema form: its label, its control and its notes. */
export function SchemaField({ schema, path, value, onChange, ...props }: SchemaFieldProps) {
  const Control = controlFor(schema);
  const label = schema.title ?? path.at(-1) ?? '';
  const readOnly = props.readOnly || schema.readOnly === true;
  const isSet = value !== undefined;
  if (!Control) return <Notice tone="warning">{label}: Unknown JSON schema</Notice>;

  const clear = () => onChange({ path, from: value, to: undefined });
  return (
    <div data-field={path.join('.')}>
      <Field
        label={label}
        marks={isSet && <Dot tone="info" />}
        actions={isSet && !readOnly && <IconButton icon={Eraser} label="Clear" onClick={clear} />}
        help={
          <>
            {schema.description && <p>{schema.description}</p>}
            {boundPaths(value).length > 0 && <BindingNote value={value} />}
          </>
        }
      >
        {(control) => (
          <Control
            {...{ schema, label, path, value, readOnly, control }}
            onChange={(change) => onChange({ ...change, path })}
          />
        )}
      </Field>
    </div>
  );
}

function BindingNote({ value }: { value: Json | undefined }) {
  const unresolved = unresolvedPaths(value, useScopes());
  if (unresolved.length === 0)
    return <p>Filled in from the page's data: {boundPaths(value).join(', ')}.</p>;
  return (
    <p className="field-error">
      This page has no {unresolved.join(' or ')}, so pupils see a blank there.
    </p>
  );
}
