// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { Journal } from './journal.ts';

const step = (id, to = id) => ({
  id,
  label: 'Edit',
  edits: [{ op: 'set', asset: 's', node: 'n', path: ['text', 'x'], to }],
});
const journal = (tab, owner = {}) =>
  new Journal(localStorage, { user: 'editor', app: 'app', tab, ...owner });
const records = async (openTabs = []) =>
  (await journal('new').listOthers(async () => openTabs)).abandoned;
const abandoned = async (openTabs?) => (await records(openTabs)).map(({ step }) => step);

beforeEach(() => localStorage.clear());

test('keeps the latest form of each unconfirmed step, in order', async () => {
  const closed = journal('closed');
  closed.sync([step('saved'), step('z'), step('a', 'half')]);
  closed.sync([step('z'), step('a', 'whole')]);
  expect(await abandoned()).toEqual([step('z'), step('a', 'whole')]);
});

test('leaves alone the records of open tabs, other users and other apps', async () => {
  journal('open').sync([step('a')]);
  journal('closed', { user: 'designer' }).sync([step('b')]);
  journal('closed', { app: 'other' }).sync([step('c')]);
  expect([await abandoned(['open']), localStorage.length]).toEqual([[], 3]);
});

test("adopted records become the new tab's, and go once confirmed", async () => {
  journal('closed').sync([step('a')]);
  const taker = journal('new');
  taker.take(await records());
  taker.sync([step('a')]);
  expect(await journal('third').listOthers(async () => ['new'])).toMatchObject({
    abandoned: [],
    inUse: [{ step: step('a') }],
  });
  taker.sync([]);
  expect(localStorage.length).toBe(0);
});

test('records that were only looked at stay, and a draft is told from live work', async () => {
  journal('closed').sync([step('a')], 'draft');
  const looker = journal('new');
  await looker.listOthers(async () => []);
  looker.sync([]);
  expect(await records()).toMatchObject([{ mode: 'draft', step: step('a') }]);
});

test('opens a record of format 1, and keeps one that it cannot read', async () => {
  localStorage.setItem(
    'acetate:journal:a',
    '{"format":1,"user":"editor","app":"app","tab":"t","mode":"live","time":1,"step":{"id":"a","label":"Edit","edits":[{"op":"set","asset":"s","node":"n","path":["text","x"],"to":"a"}]}}',
  );
  localStorage.setItem('acetate:journal:b', '{"format":99}');
  localStorage.setItem('acetate:journal:c', '{"form');
  expect([await abandoned(), localStorage.length]).toEqual([[step('a')], 3]);
});
