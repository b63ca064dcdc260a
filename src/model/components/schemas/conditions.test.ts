// biome-ignore-all lint/suspicious/noThenProperty: it is a keyword of JSON Schema
import { expect, test } from 'vitest';
import { branchesOf, nameBranches } from './branches.ts';
import { applyConditions } from './conditions.ts';
import { resolveSchema } from './resolve.ts';
import { choicesOf } from './schema.ts';
import { validateSettings } from './validate-settings.ts';

const settled = (schema, value) => applyConditions(resolveSchema(schema, schema), value, schema);
/** The keys that a form draws, with a star on each that is required. */
function fieldsOf(schema, value) {
  const { properties = {}, required = [] } = settled(schema, value);
  return Object.keys(properties)
    .map((key) => (required.includes(key) ? `${key}*` : key))
    .join(' ');
}

const whenOn = (key, then) => ({
  if: { properties: { [key]: { const: true } }, required: [key] },
  then,
});
const needs = (key) => ({ properties: { [key]: { type: 'integer' } }, required: [key] });
const timed = {
  properties: { timed: { type: 'boolean' } },
  ...whenOn('timed', needs('seconds')),
  else: { properties: { paceNote: { type: 'string' } } },
};
const both = { properties: {}, allOf: [whenOn('a', needs('x')), whenOn('b', needs('y'))] };

test.each([
  [timed, { timed: true }, 'timed seconds*'],
  [timed, { timed: false }, 'timed paceNote'],
  [timed, undefined, 'timed paceNote'],
  [both, { a: true, b: true }, 'x* y*'],
  [both, { a: true }, 'x*'],
])('a condition decides the fields: %#', (schema, value, fields) => {
  expect(fieldsOf(schema, value)).toBe(fields);
});

test.each(['dependencies', 'dependentSchemas'])('%s adds fields once its key is set', (keyword) => {
  const schema = { properties: { hint: { type: 'string' } }, [keyword]: { hint: needs('after') } };
  expect([fieldsOf(schema, {}), fieldsOf(schema, { hint: 'Count.' })]).toEqual([
    'hint',
    'hint after*',
  ]);
  expect(validateSettings(schema, { hint: 'Count.' })).toEqual([
    { path: ['after'], message: 'This is required.' },
  ]);
});

test("a dependency's branch follows its key, whose own field keeps every choice", () => {
  const branch = (shape, key) => ({ properties: { shape: { enum: [shape] }, [key]: {} } });
  const shape = { enum: ['circle', 'square'] };
  const oneOf = [branch('circle', 'radius'), branch('square', 'side')];
  const schema = { properties: { shape }, dependencies: { shape: { oneOf } } };
  expect(settled(schema, { shape: 'square' }).properties).toEqual({ shape, side: {} });
});

test('a condition that narrows a field leaves it its title and type', () => {
  const tries = { type: 'integer', title: 'Tries' };
  const schema = {
    properties: { tries },
    ...whenOn('hard', { properties: { tries: { maximum: 2 } } }),
  };
  expect(settled(schema, { hard: true }).properties).toEqual({ tries: { ...tries, maximum: 2 } });
});

test('an anyOf of constants is a plain choice', () => {
  expect(choicesOf({ anyOf: [{ const: 'easy', title: 'Gentle' }, { const: 'grid' }] })).toEqual([
    { value: 'easy', label: 'Gentle' },
    { value: 'grid', label: 'grid' },
  ]);
});

test('a branch with no title is called by what tells it apart', () => {
  const schema = {
    anyOf: [
      { properties: { kind: { $ref: '#/$defs/typed' } } },
      { properties: { kind: { const: 'picked', title: 'Kind' } } },
      { properties: { kind: { const: 'drawn', title: 'Kind' } } },
      { type: 'null' as const },
      { properties: {} },
    ],
    $defs: { typed: { const: 'typed', title: 'Typed answer' } },
  };
  expect(nameBranches(branchesOf(schema, schema), schema)).toEqual([
    'Typed answer',
    'picked',
    'drawn',
    'Nothing',
    'Option 5',
  ]);
});
