import { expect, test } from 'vitest';
import { newAsset } from './asset.ts';
import { checkAvailability, reasonsHidden } from './availability.ts';

const page = (fields) =>
  newAsset({
    id: 'p',
    product_id: 'a',
    title: 'P',
    type: 'page',
    subtype: 'Lesson',
    media_group_ids: ['g'],
    ...fields,
  });
const oneDay = { available_from: '2025-03-01', available_until: '2025-03-01' };

test.each([
  ['2025-02-28T23:59:59Z', ['its first day is 2025-03-01']],
  ['2025-03-01T00:00:00Z', []],
  ['2025-03-01T23:59:59Z', []],
  ['2025-03-02T00:00:00Z', ['its last day was 2025-03-01']],
])('both days count in full: %s', (now, expected) => {
  expect(reasonsHidden(page({ public_info: oneDay }), new Date(now))).toEqual(expected);
});

test('a page needs a media group, and a section does not', () => {
  const loose = { status_id: 2, media_group_ids: [] };
  expect(reasonsHidden(page(loose), new Date())).toEqual([
    'it is not Active',
    'it is in no media group',
  ]);
  expect(reasonsHidden(page({ ...loose, type: 'section' }), new Date())).toEqual([
    'it is not Active',
  ]);
});

test.each([
  [oneDay, []],
  [{ ...oneDay, available_until: '2025-02-28' }, ['available_until']],
  [{ available_from: '{{asset.title}}' }, ['available_from']],
])('%j has problems at %j', (info, expected) => {
  expect(checkAvailability(info).flatMap(({ path }) => path)).toEqual(expected);
});

test('only the groups of the app count, and none where the backend does not go by them', () => {
  const why = (fields, appGroups) => reasonsHidden(page(fields), new Date(), { appGroups });
  expect(why({}, ['g', 'h'])).toEqual([]);
  expect(why({}, ['h'])).toEqual(['it is in no media group of this app']);
  expect(why({ media_group_ids: [] }, null)).toEqual([]);
});
