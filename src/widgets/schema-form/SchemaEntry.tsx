import { useContext } from 'react';
import { isEqual, isObject } from '../../model/index.ts';
import { propertiesOf } from '../../model/schemas/resolve.ts';
import { Notice } from '../../ui/feedback.tsx';
import { changeWhole } from './change-whole.ts';
import { DeprecatedBadge, EntryNotes } from './EntryNotes.tsx';
import { FormContext } from './form-context.ts';
import { SchemaField } from './SchemaField.tsx';
import type { Entry, EntryProps, FormChange } from './types.ts';

/** A field, or the fields of an object or a group. */
export function SchemaEntry(props: EntryProps) {
  const { entry, bare, onChange } = props;
  const { schema, label, path, value, children } = entry;
  if (!children) return <SchemaField {...props} />;

  // No edit can reach into what is not an object, so the first change replaces it.
  const isMisfit = value !== undefined && !isObject(value);
  const replace = (change: FormChange) => onChange({ ...changeWhole(entry, change, {}), path });
  const fields = (
    <>
      {schema.type !== 'group' && <ObjectProblems {...entry} />}
      {children.map((child) => (
        <SchemaEntry
          key={`${child.path.at(-1)}/${child.label}`}
          entry={child}
          onChange={isMisfit ? replace : onChange}
        />
      ))}
    </>
  );

  if (bare || schema.type === 'ungroup') return fields;
  return (
    <fieldset className="schema-group stack">
      <legend>
        {label} <DeprecatedBadge {...entry} />
      </legend>
      <div className="field-notes small">
        <EntryNotes {...entry} />
      </div>
      {fields}
    </fieldset>
  );
}

/** The problems that no field shows: the object's own, and those of hidden or unknown keys. */
function ObjectProblems({ schema, path }: Entry) {
  const { root, problems } = useContext(FormContext);
  const properties = propertiesOf(schema, root);

  return problems.map(({ path: at, message }) => {
    const key = at[path.length];
    const property = key === undefined ? undefined : properties.get(key);
    if (!isEqual(at.slice(0, path.length), path) || (property && !property.writeOnly)) return null;
    const text = key === undefined ? message : `${key}: ${message}`;
    return (
      <Notice key={`${at}/${message}`} tone="danger">
        {text}
      </Notice>
    );
  });
}
