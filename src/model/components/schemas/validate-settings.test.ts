import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validateSettings } from './validate-settings.ts';

const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });
const brief = (schema, value) =>
  validateSettings(schema, value).map(({ path, message }) => `${path.join('.')}: ${message}`);

test.each([
  [{ type: 'integer' }, 1.5, 'This must be a whole number.'],
  [{ type: ['string', 'null'] }, 0, 'This must be text or empty.'],
  [{ enum: [1, 2] }, '2', 'Choose one of: 1, 2.'],
  [{ oneOf: [{ const: 's', title: 'Small' }, { const: 'l' }] }, 'm', 'Choose one of: Small, l.'],
  [{ exclusiveMinimum: 0 }, 0, 'Enter more than 0.'],
  [{ multipleOf: 0.05 }, 0.12, 'Enter a multiple of 0.05.'],
  [{ maxLength: 1 }, '算数', 'Enter at most 1 character.'],
  [{ pattern: '^[a-z]+$', examples: ['intro'] }, 'A', 'Enter something like "intro".'],
  [{ format: 'date' }, '2025-02-30', 'Enter a date, such as 2025-09-01.'],
  [{ minItems: 2 }, [1], 'This needs at least 2 items.'],
  [{ uniqueItems: true }, [{ a: 1 }, { a: 1 }], 'Two items are the same.'],
  [
    { oneOf: [{ type: 'number' }, { minimum: 0 }] },
    1,
    'This fits more than one of the alternatives.',
  ],
  [{ type: 'integer' }, 'about {{asset.count}}', 'This must be a whole number.'],
  [false, 1, 'This is not allowed here.'],
])('%j refuses %j', (schema, value, message) => {
  expect(validateSettings(object({ 'a/ é': schema }), { 'a/ é': value })).toEqual([
    { path: ['a/ é'], message },
  ]);
});

test.each([
  [{ type: 'integer', minimum: 1 }, '{{asset.count}}'],
  [{ type: 'array', items: { type: 'boolean' } }, [true, '{{ user.id }}']],
  [{ type: 'string', format: 'uri-reference' }, '/lesson/{{asset.id}}'],
  [{ type: 'string', format: 'uri-reference' }, '/lesson/分数'],
  [{ type: 'string', format: 'uri' }, 'https://example.com/Größe?tags[]=a|b'],
  [{ multipleOf: 0.01 }, 19.99],
  [{ type: 'string' }, undefined],
])('%j takes %j', (schema, value) => {
  expect(brief(object({ a: schema }), { a: value })).toEqual([]);
});

test("a group's members are its holder's keys, and an ungroup's are nested", () => {
  const schema = object(
    {
      look: { type: 'group', required: ['width'], properties: { tint: { type: 'boolean' } } },
      space: {
        type: 'ungroup',
        properties: { top: { $ref: '#/properties/look/properties/tint' } },
      },
    },
    { additionalProperties: false },
  );
  expect(brief(schema, { tint: 1, space: { top: 1 }, look: {} }).sort()).toEqual([
    'look: This is not allowed here.',
    'space.top: This must be on or off.',
    'tint: This must be on or off.',
    'width: This is required.',
  ]);
});

test('a fault in a oneOf is reported in the branch that was meant', () => {
  const shape = (kind, key) =>
    object({ kind: { const: kind }, [key]: { minimum: 1 } }, { required: ['kind', key] });
  const schema = {
    oneOf: [{ $ref: '#/definitions/circle' }, shape('square', 'side')],
    definitions: { circle: shape('circle', 'radius') },
  };
  expect(brief(schema, { kind: 'circle', radius: 0 })).toEqual(['radius: Enter 1 or more.']);
  expect(brief(schema, { kind: 'square' })).toEqual(['side: This is required.']);
  expect(brief(schema, { kind: 'square', side: '{{asset.side}}' })).toEqual([]);
  expect(brief(schema, {})).toEqual([': Fill in one of the alternatives.']);
});

test('recursion, conditions and dependencies lead to the field', () => {
  const schema = object(
    { steps: { items: { $ref: '#' } } },
    {
      dependencies: { until: ['from'] },
      if: { required: ['free'] },
      else: { required: ['price'] },
    },
  );
  expect(brief(schema, { price: 1, steps: [{ free: true, until: 1 }, {}] })).toEqual([
    'steps.0.from: This is required.',
    'steps.1.price: This is required.',
  ]);
});

test.each([{ $ref: '#/nowhere' }, { $ref: '#' }, { pattern: '(' }])(
  'the broken schema %j is a problem',
  (schema) => {
    expect(brief(schema, 'text')).toEqual([
      expect.stringContaining('The schema cannot be checked'),
    ]);
  },
);

test('it never throws, and leaves a frozen schema alone', () => {
  const frozen = Object.freeze(object(Object.freeze({ a: Object.freeze({ type: 'string' }) })));
  expect(brief(frozen, { a: 1 })).toEqual(['a: This must be text.']);
  fc.assert(
    fc.property(fc.jsonValue(), fc.anything(), (schema, value) =>
      Array.isArray(validateSettings(schema, value)),
    ),
    { seed: 3 },
  );
});
