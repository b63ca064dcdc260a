import { propertiesOf, resolveSchema, typeOf } from '../../../model/components/schemas/resolve.ts';
import { choicesOf, isBinding, type Path, readPath, type Schema } from '../../../model/index.ts';
import type { Entry, Settle } from './types.ts';

/**
 * An entry with all that is beneath it. `followed` holds the references that led here: an object
 * that one of them leads to again is opened only as far as its value goes.
 */
export function layOut(place: Entry, root: Schema, settle?: Settle, followed = ['#']): Entry {
  const { $ref } = place.schema;
  const resolved = resolveSchema(place.schema, root);
  const schema = settle?.(resolved, place.value, root) ?? resolved;
  const entry = {
    ...place,
    schema,
    label: schema.title ?? place.label,
    readOnly: place.readOnly || schema.readOnly === true,
  };
  const isUnopened = $ref !== undefined && followed.includes($ref) && place.value === undefined;
  if (!holdsFields(schema) || isUnopened || isBinding(place.value)) return entry;

  const children = Object.entries(schema.properties ?? {}).flatMap(([key, listed]) => {
    const property = resolveSchema(listed, root);
    if (property.writeOnly) return [];
    const keys: Path = property.type === 'group' ? [] : [key];
    const child = {
      schema: listed,
      label: key,
      path: [...place.path, ...keys],
      value: readPath(place.value, keys),
      readOnly: entry.readOnly,
      required: schema.required?.includes(key),
      replacement: replacementFor(property, schema, root),
    };
    return [layOut(child, root, settle, $ref ? [...followed, $ref] : followed)];
  });
  return { ...entry, children };
}

/** Whether a value is of one of several kinds. Constants are choices, and bare rules only validate. */
export function hasBranches(schema: Schema): boolean {
  const isKind = (branch: Schema) => typeOf(branch) ?? branch.$ref ?? branch.allOf;
  return (schema.oneOf ?? schema.anyOf ?? []).some(isKind) && !choicesOf(schema);
}

function holdsFields(schema: Schema): boolean {
  const type = typeOf(schema);
  if (type === 'group' || type === 'ungroup') return true;
  return (
    type === 'object' && schema.properties !== undefined && !hasBranches(schema) && !schema.enum
  );
}

function replacementFor({ deprecated }: Schema, holder: Schema, root: Schema): string | undefined {
  const key = typeof deprecated === 'object' ? deprecated.replacement : undefined;
  if (key === undefined) return undefined;
  return (propertiesOf(holder, root).get(key) ?? propertiesOf(root, root).get(key))?.title ?? key;
}
