import { isObject, type Json, own } from '../../json/json.ts';
import { mergeSchemas, resolveSchema } from './resolve.ts';
import type { Schema } from './schema.ts';
import { validateSettings } from './validate-settings.ts';

/**
 * A resolved schema with the fields and required keys that `if`, `dependencies` and
 * `dependentSchemas` add for this value.
 */
export function applyConditions(schema: Schema, value: Json | undefined, root: Schema): Schema {
  const { $conditional = [], ...plain } = schema;
  return $conditional
    .flatMap((part) => partsThatApply(part, value, root))
    .map((part) => applyConditions(resolveSchema(part, root), value, root))
    .reduce(addFields, plain);
}

function partsThatApply(part: Schema, value: Json | undefined, root: Schema): Schema[] {
  const outcome = part.if && (fits(part.if, value, root) ? part.then : part.else);
  const dependents = [part.dependencies, part.dependentSchemas]
    .flatMap((byKey) => Object.entries(byKey ?? {}))
    .flatMap(([key, dependent]) => {
      const held = isObject(value) ? own(value, key) : undefined;
      if (held === undefined) return [];
      if (Array.isArray(dependent)) return { required: dependent };
      return [dependent, ...branchesChosenBy(key, held, resolveSchema(dependent, root), root)];
    });
  return outcome ? [outcome, ...dependents] : dependents;
}

/** A dependency may list a branch for each value of its key. The key's own field keeps all its choices. */
function branchesChosenBy(key: string, held: Json, dependent: Schema, root: Schema): Schema[] {
  return (dependent.oneOf ?? dependent.anyOf ?? []).flatMap((listed) => {
    const branch = resolveSchema(listed, root);
    const { [key]: rule, ...properties } = branch.properties ?? {};
    return rule && fits(rule, held, root) ? { ...branch, properties } : [];
  });
}

function fits(rule: Schema, value: Json | undefined, root: Schema): boolean {
  const { definitions, $defs } = root;
  return validateSettings({ definitions, $defs, ...resolveSchema(rule, root) }, value).length === 0;
}

/** A part that only narrows a field, as by a `minimum`, leaves it its title and type. */
function addFields(schema: Schema, { properties, required = [] }: Schema): Schema {
  const narrowed = Object.entries(properties ?? {}).map(([key, property]) => [
    key,
    mergeSchemas(own(schema.properties, key) ?? {}, property),
  ]);
  return mergeSchemas(schema, {
    required,
    ...(properties && { properties: Object.fromEntries(narrowed) }),
  });
}
