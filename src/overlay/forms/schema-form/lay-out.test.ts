import { expect, test } from 'vitest';
import { filterEntries } from './filter-entries.ts';
import { layOut } from './lay-out.ts';

const entriesOf = (schema, value) =>
  layOut({ schema, label: '', path: [], value, readOnly: false }, schema).children;
const fieldsIn = (entries) =>
  entries.flatMap(({ path, children }) => (children ? fieldsIn(children) : path.join('.')));

const schema = {
  properties: {
    look: {
      type: 'group',
      title: 'Apariencia básica',
      properties: { width: { type: 'integer', title: 'Width' }, tinted: { type: 'boolean' } },
    },
    space: { type: 'ungroup', deprecated: true, properties: { top: { type: 'integer' } } },
    anchor: { type: 'string', description: 'Lets a link jump here.' },
    size: { type: 'string', deprecated: { replacement: 'width' } },
    secret: { type: 'string', writeOnly: true },
  },
};

test.each([
  [{ text: '' }, 'width tinted space.top anchor size'],
  [{ text: '', shortcut: 'Values' }, 'width tinted anchor'],
  [{ text: '', shortcut: 'No Values' }, 'space.top size'],
  [{ text: '', shortcut: 'Deprecated' }, 'space.top size'],
  [{ text: 'BASICA' }, 'width tinted'],
  [{ text: 'jump' }, 'anchor'],
  [{ text: 'jump', shortcut: 'No Values' }, ''],
])('the filter %j leaves %j', (filter, fields) => {
  const value = { width: 0, tinted: false, anchor: '', secret: 'kept' };
  expect(fieldsIn(filterEntries(entriesOf(schema, value), filter, value)).join(' ')).toBe(fields);
});

test('a replacement is named by its title', () => {
  expect(entriesOf(schema, {}).at(-1).replacement).toBe('Width');
});

test('a recursion opens as far as the value goes, and a circle of references ends', () => {
  const chain = { properties: { name: { type: 'string' }, next: { $ref: '#' } } };
  expect(fieldsIn(entriesOf(chain, {}))).toEqual(['name', 'next']);
  expect(fieldsIn(entriesOf(chain, { next: {} }))).toEqual(['name', 'next.name', 'next.next']);
  expect(fieldsIn(entriesOf({ properties: { a: { $ref: '#/properties/a' } } }, {}))).toEqual(['a']);
});
