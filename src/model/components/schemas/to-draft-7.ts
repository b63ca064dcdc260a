import { dereference, type Schema as Standard } from '@cfworker/json-schema';
import { textOf } from '../../json/json.ts';
import { ONE_BINDING } from '../../scopes/bindings.ts';
import { constantOf } from './resolve.ts';
import type { Schema } from './schema.ts';

type Subschema = Standard | boolean;

export interface Draft7 {
  root: Subschema;
  /** Every subschema by its address, as it was before any of them moved. */
  lookup: Record<string, Subschema>;
}

const A_BINDING: Standard = { type: 'string', pattern: ONE_BINDING.source };

/** A copy of a schema in plain draft 7: without groups, and taking a binding for any value. */
export function toDraft7(schema: Schema | boolean): Draft7 {
  const root: Subschema = JSON.parse(JSON.stringify(schema));
  const lookup = dereference(root);
  const parts = new Set(Object.values(lookup).filter((part) => typeof part === 'object'));

  for (const part of parts) dissolveGroups(part, lookup);
  for (const part of parts) {
    if (['group', 'ungroup'].includes(textOf(part.type))) part.type = 'object';
    if (part.maths && part.type === 'string') allowMaths(part);
    allowBindings(part);
  }
  return { root, lookup };
}

function dissolveGroups(holder: Standard, lookup: Draft7['lookup']) {
  for (const [key, listed] of Object.entries(holder.properties ?? {})) {
    const target = typeof listed === 'object' && listed.__absolute_ref__;
    const group = target ? lookup[target] : listed;
    if (typeof group !== 'object' || textOf(group.type) !== 'group') continue;

    dissolveGroups(group, lookup);
    const { [key]: _group, ...others } = holder.properties ?? {};
    holder.properties = { ...others, ...group.properties };
    holder.required = [
      ...(holder.required ?? []).filter((name) => name !== key),
      ...(group.required ?? []),
    ];
  }
}

/** A string that holds maths is rich text. */
function allowMaths(part: Standard) {
  const isRichText = { type: 'object', required: ['format', 'doc'] } satisfies Standard;
  part.type = undefined;
  part.allOf = [...(part.allOf ?? []), { if: isRichText, else: { type: 'string' } }];
}

function allowBindings(part: Standard) {
  for (const keyword of ['properties', 'patternProperties'] as const) {
    const entries = Object.entries(part[keyword] ?? {});
    if (entries.length > 0)
      part[keyword] = Object.fromEntries(entries.map(([key, inner]) => [key, orBinding(inner)]));
  }
  for (const keyword of ['items', 'additionalItems', 'additionalProperties']) {
    const inner: Subschema | Subschema[] | undefined = part[keyword];
    if (inner !== undefined)
      part[keyword] = Array.isArray(inner) ? inner.map(orBinding) : orBinding(inner);
  }
}

function orBinding(schema: Subschema): Subschema {
  // The validator does not say where a `false` stands in the schema, but does for its equal.
  if (schema === false) return { not: {} };
  if (schema === true) return schema;
  // A constant tells the branches of a `oneOf` apart, which a binding in its place could not.
  return constantOf(schema as Schema) === undefined ? { if: A_BINDING, else: schema } : schema;
}
