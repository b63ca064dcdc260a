import type { Json } from '../../json/json.ts';
import { splitPointer, stepInto } from '../../json/json-pointer.ts';
import type { Schema, SchemaType } from './schema.ts';

/**
 * A schema with its `$ref` and `allOf` merged in, beneath its own keywords. A reference that leads
 * outside `root`, nowhere or round in a circle adds nothing.
 */
export function resolveSchema(schema: Schema, root: Schema, followed: string[] = []): Schema {
  const { $ref, allOf = [], ...rest } = schema;
  if (!rest.$conditional && (rest.if || rest.dependencies || rest.dependentSchemas))
    rest.$conditional = [schema];
  const parts = allOf.map((part) => resolveSchema(part, root, followed));
  if ($ref && /^#(\/|$)/.test($ref) && !followed.includes($ref)) {
    const target = splitPointer($ref).reduce(stepInto, root);
    parts.push(resolveSchema(target ?? {}, root, [...followed, $ref]));
  }
  return [...parts, rest].reduce(mergeSchemas);
}

export function mergeSchemas(below: Schema, above: Schema): Schema {
  const merged = { ...below, ...above };
  if (below.properties && above.properties)
    merged.properties = { ...below.properties, ...above.properties };
  if (below.required && above.required) merged.required = [...below.required, ...above.required];
  if (below.$conditional && above.$conditional)
    merged.$conditional = [...below.$conditional, ...above.$conditional];
  return merged;
}

/** The type to edit a value as: the first that is not `null`, else what the keywords imply. */
export function typeOf({ type, properties, items }: Schema): SchemaType | undefined {
  const named = [type ?? []].flat().find((name) => name !== 'null');
  return named ?? (properties && 'object') ?? (items && 'array');
}

/** The value that a schema fixes, as a branch's `kind` does, if it fixes one. */
export function constantOf(schema: Schema): Json | undefined {
  return schema.enum?.length === 1 ? schema.enum[0] : schema.const;
}

/** The schemas of an object's own keys: a `group` gives way to its members. */
export function propertiesOf(schema: Schema, root: Schema): Map<string, Schema> {
  return new Map(
    Object.entries(schema.properties ?? {}).flatMap(([key, listed]): [string, Schema][] => {
      const property = resolveSchema(listed, root);
      return property.type === 'group' ? [...propertiesOf(property, root)] : [[key, property]];
    }),
  );
}
