import { type JsonObject, type Path, readPath, type Schema } from '../../model/index.ts';
import { SchemaField } from './SchemaField.tsx';
import type { FormChange } from './types.ts';
import './schema-form.css';

export interface SchemaFormProps {
  /** An object's schema. */
  schema: Schema;
  value: JsonObject | undefined;
  readOnly?: boolean;
  onChange(change: FormChange): void;
}

/** The one form for anything that has a schema. It is controlled, and opening it changes nothing. */
export function SchemaForm(props: SchemaFormProps) {
  return (
    <div className="schema-form stack">
      <Properties {...props} path={[]} />
    </div>
  );
}

function Properties({ schema, path, ...form }: SchemaFormProps & { path: Path }) {
  return Object.entries(schema.properties ?? {}).map(([key, property]) => {
    if (property.writeOnly) return null;
    const readOnly = form.readOnly === true || schema.readOnly === true;
    const inner = {
      ...form,
      readOnly,
      schema: property,
      path: property.type === 'group' ? path : [...path, key],
    };

    if (property.type === 'ungroup') return <Properties key={key} {...inner} />;
    if (property.type === 'group' || property.type === 'object') {
      return (
        <fieldset key={key} className="schema-group stack">
          <legend>{property.title ?? key}</legend>
          <Properties {...inner} />
        </fieldset>
      );
    }
    return <SchemaField key={key} {...inner} value={readPath(form.value, inner.path)} />;
  });
}
