import { expect, test } from 'vitest';
import { newAsset } from '../../../model/index.ts';
import { questionBefore } from './losses.ts';

const ROOT = { subtype: 'Root' };
const TEMPLATE = { extended_data: { settings: { template: true } } };
const HIDDEN = { status_id: 2 };
const THEMED = { asset_theme: { id: 't', name: 'Sea' } };
const lastDay = (available_until) => ({ public_info: { available_until } });
const REVERT = { isRevert: true };

function ask(fields, changes, more = {}) {
  const base = { id: 'p', product_id: 'a', title: 'Tides', type: 'page', subtype: 'Lesson' };
  const before = { ...base, media_group_ids: ['own'], ...fields };
  return questionBefore({
    before: newAsset(before),
    after: newAsset({ ...before, ...changes }),
    now: new Date('2025-03-01'),
    appGroups: ['own'],
    mode: 'live',
    ...more,
  })?.message;
}

test.each([
  ['making a template', {}, TEMPLATE, {}, 'Pupils will no longer get "Tides".'],
  ['unmaking one', TEMPLATE, { extended_data: {} }, { uses: 1 }, 'the 1 page that'],
  ['no media groups', {}, { media_group_ids: [] }, {}, 'no longer get "Tides"'],
  ["only another app's", {}, { media_group_ids: ['other'] }, {}, 'no longer get "Tides"'],
  ['no groups while hidden', HIDDEN, { media_group_ids: [] }, {}, 'do not get it now'],
  ['hiding Root', ROOT, HIDDEN, {}, 'every page of the app'],
  ['a past last day of Root', ROOT, lastDay('2025-01-01'), {}, 'its last day was 2025-01-01'],
  ['a coming one', ROOT, lastDay('2025-06-01'), {}, 'every page of the app after 2025-06-01'],
  ['another subtype for Root', ROOT, { subtype: 'Lesson' }, {}, 'every page of the app'],
  ['hiding a landing page', { subtype: 'Landing' }, HIDDEN, {}, 'under this landing page'],
  ['hiding a template in use', TEMPLATE, HIDDEN, { uses: 24 }, 'the 24 pages'],
  ['deleting one', TEMPLATE, { status_id: 5 }, {}, 'every page that this template draws'],
  ['removing a theme', THEMED, { asset_theme: null }, {}, 'lose the theme "Sea" on this page'],
  ['a revert that hides', {}, HIDDEN, REVERT, 'no longer get "Tides"'],
  ['a revert that shows', HIDDEN, { status_id: 1 }, REVERT, 'Pupils will get "Tides"'],
  ['a revert between hidden statuses', HIDDEN, { status_id: 3 }, REVERT, 'stays hidden'],
  ['Draft', ROOT, HIDDEN, { mode: 'draft' }, 'Once you publish your draft, pupils will lose'],
  ['Preview', ROOT, HIDDEN, { mode: 'preview' }, 'Preview saves nothing. In Live, pupils would'],
])('asks about %s', (_, fields, changes, more, words) => {
  expect(ask(fields, changes, more)).toContain(words);
});

test.each([
  ['hiding an ordinary page', {}, HIDDEN, {}],
  ['hiding an unused template', TEMPLATE, HIDDEN, { uses: 0 }],
  ['publishing Root', { ...ROOT, ...HIDDEN }, { status_id: 1 }, {}],
  ['a section that comes to follow its page', { type: 'section' }, { media_group_ids: [] }, {}],
  ['groups where they decide nothing', {}, { media_group_ids: [] }, { appGroups: null }],
  ['a revert of words', {}, { title: 'Waves' }, REVERT],
])('does not ask about %s', (_, fields, changes, more) => {
  expect(ask(fields, changes, more)).toBeUndefined();
});
