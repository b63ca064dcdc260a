import { expect, test } from 'vitest';
import { layOut } from '../../../overlay/forms/schema-form/lay-out.ts';
import { mendSchema, readableSchema } from './mend-schema.ts';
import { propertiesOf } from './resolve.ts';
import { choicesOf } from './schema.ts';
import { validateSettings } from './validate-settings.ts';

const withGroup = (keywords) => ({
  type: 'object',
  properties: { caption: { type: 'string' }, group: { title: 'Group', ...keywords } },
});
const messagesOf = (schema) => mendSchema(schema).faults.map(({ message }) => message);

test.each([
  [{ enum: 'a, b' }, 'Group\'s "enum" is not a list.'],
  [{ required: true }, 'Group\'s "required" is not a list of texts.'],
  [{ pattern: '(' }, 'Group\'s "pattern" is not a regular expression.'],
  [{ oneOf: [] }, 'Group\'s "oneOf" is not a list of one or more schemas.'],
  [{ items: [{ minimum: '1' }] }, 'Group\'s "minimum" is not a number.'],
  [{ title: { en: 'Group' } }, 'group\'s "title" is not a text.'],
  [{ properties: { size: 'string' } }, '"size" in "properties" is not a schema.'],
  [{ patternProperties: { '[': {} } }, '"[" in "patternProperties" is not a regular expression.'],
  [{ $ref: '#/definitions/none' }, 'Group\'s "$ref" leads to no schema.'],
  [{ $ref: 'https://example.com/x.json' }, 'Group\'s "$ref" leads to no schema.'],
  [{ anyOf: [{ $ref: '#/properties/group' }] }, 'Group\'s "$ref" leads round in a circle.'],
  [
    { type: 'group', properties: { again: { $ref: '#/properties/group' } } },
    'again\'s "$ref" leads round in a circle.',
  ],
])('%j is named, and the rest stays', (keywords, message) => {
  const schema = readableSchema(withGroup(keywords));
  expect(schema.$ignored).toEqual([message]);
  expect(messagesOf(schema)).toEqual([]);
  expect(validateSettings(schema, { caption: 1 })).toMatchObject([{ path: ['caption'] }]);
});

test('a sound schema comes back itself, with its trees and unknown keywords', () => {
  const schema = {
    ...withGroup({ $ref: '#/$defs/branch', 'x-order': { enum: 3 } }),
    dependencies: { caption: ['group'] },
    additionalProperties: { $ref: '#leaf' },
    $defs: {
      branch: { type: ['object', 'null'], properties: { next: { $ref: '#/$defs/branch' } } },
      leaf: { $id: '#leaf', default: { required: 1 } },
    },
  };
  expect(readableSchema(schema)).toBe(schema);
});

test('no value of any keyword keeps a mended schema from being laid out and checked', () => {
  const keywords = `type title description enum const examples default required properties items
    additionalItems additionalProperties patternProperties oneOf anyOf allOf not if then else contains
    propertyNames dependencies dependentSchemas dependentRequired definitions $defs $ref pattern format
    minimum multipleOf minLength maxItems uniqueItems deprecated readOnly`.split(/\s+/);
  const junk = [
    null,
    true,
    0,
    -1.5,
    '',
    '(',
    '#',
    [],
    [null],
    ['a'],
    [[]],
    {},
    { a: null },
    { a: 1 },
  ];
  const failures = [];
  for (const keyword of keywords) {
    for (const value of junk) {
      const schema = readableSchema(withGroup({ [keyword]: value }));
      for (const group of ['a', 1, ['a'], { a: 'b' }]) {
        layOut({ schema, label: '', path: [], value: { group }, readOnly: false }, schema);
        for (const property of propertiesOf(schema, schema).values()) choicesOf(property);
        const problems = validateSettings(schema, { group });
        if (problems.some(({ message }) => message.includes('cannot be checked'))) {
          failures.push({ keyword, value, group });
        }
      }
    }
  }
  expect(failures).toEqual([]);
});
