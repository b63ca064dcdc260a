import { isObject } from '../../../model/index.ts';
import { changeWhole } from './change-whole.ts';
import { DeprecatedBadge, EntryNotes } from './EntryNotes.tsx';
import { ObjectProblems } from './ObjectProblems.tsx';
import { SchemaField } from './SchemaField.tsx';
import type { EntryProps, FormChange } from './types.ts';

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
          // A field outlasts a change of its label. A group has its parent's path, and only a label.
          key={child.path.length > path.length ? child.path.join('.') : `/${child.label}`}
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
