import { expect, test } from 'vitest';
import { searchChoices, sectionChoices, slotChoices } from './choices.ts';

const FIXED = ['ActionMenu', 'Activity', 'Badges', 'Button', 'Popover', 'RichText', 'Spinner'];
const define = (id, category, more = {}) => [id, { id, title: id, category, ...more }];
const catalogue = new Map([
  define('Text', 'Content'),
  define('Band', 'Layout', { kind: 'component' }),
  define('Image', 'Content', { description: 'A picture with a légende' }),
  define('Ticker', 'Content', { archived: true }),
  define('Row', 'Layout', { kind: 'row' }),
  define('Node', 'Layout', { kind: 'node' }),
  ...FIXED.map((id) => define(id, 'Content')),
]);
const ids = (choices) => choices.map(({ id }) => id).join(' ');

test.each([
  [{}, 'Text Band Image'],
  [{ allowed: { components: [], categories: [] } }, 'Text Band Image'],
  [{ allowed: { categories: ['Content'] } }, 'Text Image'],
  [{ allowed: { categories: ['Layout'], components: ['Image'] } }, 'Band Image'],
  [{ prohibited: { categories: ['Content'] } }, 'Band'],
  [{ allowed: { categories: ['Content'] }, prohibited: { components: ['Text'] } }, 'Image'],
  [{ allowed: { components: ['Text'] }, prohibited: { categories: ['Content'] } }, ''],
  [{ allowed: { components: ['Ticker', 'Row', 'Node', ...FIXED] } }, ''],
])('a slot with the rules %j offers "%s"', (rules, offered) => {
  expect(ids(slotChoices(catalogue, { title: 'Slot', ...rules }))).toBe(offered);
});

test('a section may be anything that is not archived', () => {
  expect(ids(sectionChoices(catalogue))).toBe(`Text Band Image Row Node ${FIXED.join(' ')}`);
});

test.each([
  ['', ['Content: Text Image', 'Layout: Band']],
  ['LEGENDE picture', ['Content: Image']],
  ['layout', ['Layout: Band']],
  ['zebra', []],
])('searching for "%s" groups what matches', (search, groups) => {
  const found = searchChoices(slotChoices(catalogue, { title: 'Slot' }), search);
  expect(found.map(([category, choices]) => `${category}: ${ids(choices)}`)).toEqual(groups);
});
