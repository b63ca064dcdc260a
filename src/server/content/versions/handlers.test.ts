import { expect, test } from 'vitest';
import { extendedDataFields } from '../../../model/index.ts';
import { startTestServer } from '../../testing/test-server.ts';
import { changeAsset } from '../change-asset.ts';
import { asSystem } from '../commit/commit.ts';
import { liveTarget } from '../commit/live.ts';

const { call, db, stored } = await startTestServer();

const AUTHOR = { id: 'editor', full_name: 'Demo Editor' };

const change = (fields, id = 'moon') =>
  changeAsset({ db, target: liveTarget(db), user: asSystem(AUTHOR) }, id, () => fields);
const revert = (version, excluded_sections = [], user = 'editor', headers = {}) =>
  call(user, 'POST', `/v1/assets/moon/version/${version}/save`, { excluded_sections }, headers);
const list = async (query = '') =>
  (await call('qa', 'GET', `/v1/assets/moon/versions${query}`)).body.data;

test('reverting to the version that set B gives B, and is itself a version', async () => {
  for (const title of ['AA', 'BB', 'CC']) await change({ title });
  expect((await call('qa', 'GET', '/v1/assets/moon/version/3')).body.data).toMatchObject({
    asset: { title: 'BB' },
    version: { version: 3 },
  });
  await revert(3);
  expect((await stored('moon')).title).toBe('BB');
  const { results } = await list();
  expect(results.map(({ version }) => version)).toEqual([5, 4, 3, 2, 1, 0]);
  expect(results[0]).toMatchObject({ affected_fields: ['title'], user: AUTHOR });
});

test('a title-only revert keeps the status, and a full one removes keys added since', async () => {
  const original = await stored('moon');
  await change({
    title: 'Later',
    status_id: 2,
    ...extendedDataFields({ ...original.extended_data, added: 1 }),
  });
  await revert(1, ['title']);
  expect(await stored('moon')).toMatchObject({
    title: original.title,
    status_id: 2,
    extended_data: { added: 1 },
  });
  await revert(1);
  expect(await stored('moon')).toEqual({ ...original, version: 4 });
});

test.each([
  [[0], 422, 'Version 0 is empty'],
  [[2], 422, 'the current version'],
  [[9], 404, 'no version 9'],
  [['1e99'], 400, 'expected a version number'],
  [[1, ['id']], 400, '"id" is not one of title'],
  [[1, [], 'designer'], 403, 'Reverting Status needs the content.publish permission.'],
  [[1, [], 'editor', { 'If-Match': '"1"' }], 412, 'has changed since the revert was previewed'],
])('a revert with %j is refused with %i, and changes nothing', async (request, status, cause) => {
  await change({ title: 'Later', status_id: 2 });
  const reply = await revert(...request);
  expect([reply.status, reply.body.meta.message]).toEqual([status, expect.stringContaining(cause)]);
  expect((await stored('moon')).version).toBe(2);
});

test('a long history comes in pages', async () => {
  for (let count = 0; count < 201; count++) await change({ title: `Title ${count}` });
  const [first, second] = [await list(), await list('?page=2')];
  expect([first.results.at(-1).version, first.pagination.total_records]).toEqual([3, 203]);
  expect(second.results.map(({ version }) => version)).toEqual([2, 1, 0]);
});

test("a page's sections are listed with the most recently changed first", async () => {
  await change({ title: 'Glossary' }, 'fractions-words');
  const { results } = (await call('qa', 'GET', '/v1/assets/fractions/section_histories')).body;
  expect(results.map(({ title, latest }) => `${title} v${latest.version}`)).toEqual([
    'Glossary v2',
    'Plan v1',
    'Explain v1',
    'Quiz v1',
  ]);
});

test('a revert cannot make a template of the root page', async () => {
  const asEditor = (method, path, body) => call('editor', method, `/v1${path}`, body);
  await asEditor('PATCH', '/assets/root', { subtype_id: 107 });
  const edit = {
    op: 'set',
    asset: 'root',
    path: ['extended_data', 'settings', 'template'],
    to: true,
  };
  await asEditor('POST', '/edits', { steps: [{ id: 'a', label: 'Mark', edits: [edit] }] });
  const { status, body } = await asEditor('POST', '/assets/root/version/1/save', {
    excluded_sections: ['subtype'],
  });
  expect([status, body.meta.message]).toEqual([422, 'A Root page cannot be a template.']);
});
