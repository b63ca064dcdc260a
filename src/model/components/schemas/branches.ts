import { isEqual, isObject, type Json, own } from '../../json/json.ts';
import { constantOf, mergeSchemas, propertiesOf, resolveSchema, typeOf } from './resolve.ts';
import type { Schema } from './schema.ts';

const MISFIT = Number.NEGATIVE_INFINITY;

/** The alternatives of a `oneOf` or `anyOf`, each with the type and keys that they all share. */
export function branchesOf(schema: Schema, root: Schema): Schema[] {
  const { type, properties, required } = schema;
  return (schema.oneOf ?? schema.anyOf ?? []).map((branch) =>
    mergeSchemas({ type, properties, required }, resolveSchema(branch, root)),
  );
}

const KINDS: Record<string, string> = {
  string: 'Text',
  number: 'Number',
  integer: 'Whole number',
  boolean: 'On or off',
  array: 'List',
  null: 'Nothing',
};

/** What to call each branch: its title, else the constant that tells it apart, else its kind of value. */
export function nameBranches(branches: Schema[], root: Schema): string[] {
  const isUnique = (names: string[], name: string) =>
    names.indexOf(name) === names.lastIndexOf(name);
  const candidates = branches.map((branch) => {
    const fixed = [branch, ...propertiesOf(branch, root).values()].filter(
      (part) => constantOf(part) !== undefined,
    );
    const titles = fixed.flatMap(({ title }) => title ?? []);
    const values = fixed.map((part) => String(constantOf(part)));
    return [
      ...new Set([...titles, ...values, own(KINDS, typeOf(branch) ?? String(branch.type)) ?? '']),
    ];
  });
  return branches.map(
    ({ title }, index) =>
      title ??
      candidates[index]?.find((name) => name !== '' && isUnique(candidates.flat(), name)) ??
      `Option ${index + 1}`,
  );
}

/** The positions of the branches that a value, finished or not, is most like. */
export function closestBranches(
  branches: Schema[],
  value: Json | undefined,
  root: Schema,
): number[] {
  const scores = branches.map((branch) =>
    value === undefined ? 0 : likeness(branch, value, root),
  );
  const best = Math.max(...scores);
  return scores.flatMap((score, index) => (score === best && score !== MISFIT ? [index] : []));
}

function likeness(branch: Schema, value: Json, root: Schema): number {
  const constant = constantOf(branch);
  if (constant !== undefined) return isEqual(constant, value) ? 1 : MISFIT;
  if (!hasType(branch, value)) return MISFIT;
  if (!isObject(value)) return 0;

  let score = 0;
  for (const [key, property] of propertiesOf(branch, root)) {
    const [held, fixed] = [own(value, key), constantOf(property)];
    if (held === undefined) continue;
    if (fixed !== undefined && !isEqual(fixed, held)) return MISFIT;
    score++;
  }
  return score;
}

function hasType(schema: Schema, value: Json): boolean {
  const type = typeOf(schema);
  if (value === null) return [schema.type].flat().includes('null');
  if (Array.isArray(value)) return type === 'array';
  return type === undefined || typeof value === (type === 'integer' ? 'number' : type);
}

/** A value as `branch` would hold it: with its constants, and without the keys that only `rivals` know. */
export function moveToBranch(
  branch: Schema,
  rivals: Schema[],
  value: Json | undefined,
  root: Schema,
): Json | undefined {
  if (branch.type === 'null') return null;
  if (typeOf(branch) !== 'object') return constantOf(branch);

  const properties = propertiesOf(branch, root);
  const kept = Object.entries(isObject(value) ? value : {}).filter(
    ([key]) => properties.has(key) || !rivals.some((rival) => propertiesOf(rival, root).has(key)),
  );
  const constants = [...properties].map(([key, property]) => [key, constantOf(property)]);
  const entries = [...kept, ...constants].filter(([, held]) => held !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The least that a value of this branch holds: its constants, if it has any. */
export function seedOf(branch: Schema, root: Schema): Json | undefined {
  return moveToBranch(branch, [], undefined, root);
}
