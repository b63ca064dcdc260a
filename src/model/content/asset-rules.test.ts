import { expect, test } from 'vitest';
import { METADATA_RULES, NEW_ASSET_RULES, NEW_PAGE_RULES } from './asset-rules.ts';
import { checkRecord } from './record-rules.ts';

const messages = (rules, values) => checkRecord(rules, values).map(({ message }) => message);
const FAMILY = '👨‍👩‍👧';

test.each([
  ['only spaces', ' \n ', ['Title is required.']],
  ['one letter between spaces', ' a ', ['Title must be 2 to 1000 characters.']],
  ['one emoji of many code points', FAMILY, ['Title must be 2 to 1000 characters.']],
  ['two characters', '算数', []],
  ['1000 emoji', FAMILY.repeat(1000), []],
  ['1001 letters', 'a'.repeat(1001), ['Title must be 2 to 1000 characters.']],
])('a title of %s', (_, title, expected) => {
  expect(messages(METADATA_RULES, { title })).toEqual(expected);
});

test('a description may grow after creation', () => {
  const values = { description: 'a'.repeat(2001) };
  expect(messages(NEW_ASSET_RULES, values)).toEqual(['Description must be 2 to 2000 characters.']);
  expect(messages(METADATA_RULES, values)).toEqual([]);
  expect(messages(METADATA_RULES, { description: 'a'.repeat(5001) })).toEqual([
    'Description must be 2 to 5000 characters.',
  ]);
});

test('each blank choice is named, and a field that is not sent is not judged', () => {
  const values = { subtype_id: '', media_group_ids: [], title: undefined, constructor: '' };
  expect(checkRecord(NEW_PAGE_RULES, values)).toEqual([
    { path: ['subtype_id'], message: 'Page type is required.' },
    { path: ['media_group_ids'], message: 'A media group is required.' },
  ]);
});

test('an asset needs a type, a subtype and a language', () => {
  const needed = ['Subtype is required.', 'Language is required.'];
  const values = { type_id: '', subtype_id: '', language: '' };
  expect(messages(METADATA_RULES, values)).toEqual(needed);
  expect(messages(NEW_ASSET_RULES, values)).toEqual(['Type is required.', ...needed]);
  expect(messages(NEW_PAGE_RULES, { language: '' })).toEqual(['Language is required.']);
});
