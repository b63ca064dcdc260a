// What the operations' schemas are made from. The server parses inputs with them. Replies are parsed
// only by its tests: a browser asks no more of a backend than a reply's top-level fields.
import * as z from 'zod/mini';
import { isObject, type Json, type JsonObject } from '../model/index.ts';

/** What the OpenAPI file says of a schema. Zod's global registry is shared with the host's own code. */
export const annotations = z.registry<z.core.JSONSchemaMeta>();

/** Where the OpenAPI file keeps the schema of that name. */
export const componentUri = (name: string) => `#/components/schemas/${name}`;

/** Makes the schema a component of the OpenAPI file. */
export function named<Schema extends z.ZodMiniType>(name: string, schema: Schema): Schema {
  annotations.add(schema, { ...annotations.get(schema), id: name });
  return schema;
}

/** A copy of the schema that the OpenAPI file explains. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, text: string): Schema {
  const copy = z.clone(schema);
  annotations.add(copy, { description: text });
  return copy;
}

/** Anything that a body can hold. */
export const json = named('Json', z.custom<Json>());

/** Passes through as it came. Zod's own objects are copies, which reorder keys or lose `__proto__`. */
export const jsonObject = named(
  'JsonObject',
  z
    .custom<JsonObject>(isObject, 'expected an object')
    .register(annotations, { type: 'object', additionalProperties: {} }),
);

export const id = z.string().check(z.minLength(1), z.maxLength(200));

/** A whole number of at most `digits` digits, which a path or a query brings as a string. */
export function wholeNumber(from: 0 | 1, digits: number, message: string) {
  const pattern = from === 0 ? `^\\d{1,${digits}}$` : `^[1-9]\\d{0,${digits - 1}}$`;
  return z.union(
    [
      z.int(message).check(z.minimum(from, message), z.maximum(10 ** digits - 1, message)),
      z.string().check(z.regex(new RegExp(pattern), message)),
    ],
    message,
  );
}
