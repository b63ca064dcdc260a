import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, db, stored } = await startTestServer();

const write = (method, path, body) => call('editor', method, `/v1/assets${path}`, body);
const outcome = ({ status, body }) => [status, body.meta.message];
const asPupil = (path) => call(undefined, 'GET', `/v1/composed_page?path=${path}`);
const history = async (id) => {
  const versions = db.selectFrom('asset_versions').selectAll().where('asset_id', '=', id);
  const rows = await versions.where('version', '>', 1).orderBy('version').execute();
  return rows.map((row) => [row.user_id, ...row.affected_fields]);
};

test('the choices for a form come from the backend', async () => {
  const read = async (path) => (await call('newcomer', 'GET', `/v1${path}`)).body;
  expect((await read('/apps')).apps.slice(0, 1)).toMatchObject([
    { sur_id: 'sur-brightpath', status: { id: 1 } },
  ]);
  expect((await read('/languages/')).languages).toContainEqual({ code: 'de-DE', name: 'German' });
  expect((await read('/assets/types')).types[3]).toEqual({
    id: 4,
    name: 'video',
    friendly_name: 'Video',
  });
  expect((await read('/assets/types/4/subtypes')).sub_types.map(({ id }) => id)).toEqual([
    401, 402,
  ]);
  expect((await read('/assets/types/x/subtypes')).meta.message).toBe('There is no asset type "x".');
  expect(
    (await read('/media_groups/service_usage_rights/sur-brightpath')).media_groups,
  ).toMatchObject([{ name: 'Brightpath Core' }, { name: 'Brightpath Extras' }]);
  expect(Object.keys((await read('/schemas/page')).schema.properties)).toEqual([
    'audience',
    'cover',
    'tab-title',
    'hide-from-search',
  ]);
});

test('there are eight statuses, two of them set by the system', async () => {
  const { statuses } = (await call('newcomer', 'GET', '/v1/assets/statuses')).body;
  expect(statuses.map(({ id, name, level }) => [id, name, level])).toEqual([
    [1, 'Active', 1],
    [2, 'In-Progress', 1],
    [3, 'Ready for Primary Review', 1],
    [4, 'Ready for Secondary Review', 1],
    [5, 'Deleted', 1],
    [6, 'Future In-Progress', 1],
    [7, 'Upload Sanitizing', 2],
    [8, 'Upload Error', 2],
  ]);
});

describe('creating an asset', () => {
  const video = {
    product_id: 'brightpath',
    subtype_id: 401,
    language: 'es-US',
    title: ' <b>Tides</b> ',
    description: 'Why the sea moves.',
    media_group_ids: ['brightpath-core'],
  };

  test('stores it trimmed and In-Progress', async () => {
    const { asset } = (await write('POST', '', video)).body;
    expect(asset).toMatchObject({
      title: '<b>Tides</b>',
      status_id: 2,
      type: { name: 'video' },
      version: 1,
    });
    expect(await stored(asset.id)).toEqual(asset);
  });

  test('makes one asset for a key, unless the user or the type differs', async () => {
    const create = async (user, fields = video) =>
      (await call(user, 'POST', '/v1/assets', fields, { 'Idempotency-Key': 'k' })).body.asset;
    const [first, repeat] = await Promise.all([create('editor'), create('editor')]);
    expect(first.id).toMatch(/^[0-9a-z]{20}$/);
    expect(repeat).toEqual(first);
    expect((await create('designer')).id).not.toBe(first.id);
    expect((await create('editor', { ...video, subtype_id: 107 })).id).not.toBe(first.id);
  });

  test.each([
    [
      { title: 'a', description: '' },
      422,
      'Title must be 2 to 1000 characters. Description is required.',
    ],
    [{ media_group_ids: [] }, 422, 'A media group is required.'],
    [{ media_group_ids: ['x'] }, 422, 'There is no media group with the id "x".'],
    [{ language: 'xx' }, 422, 'There is no language "xx".'],
    [{ subtype_id: 2 ** 40 }, 422, `There is no subtype with the id ${2 ** 40}.`],
    [{ subtype_id: 201 }, 422, 'A section is made by adding it to a page.'],
    [{ subtype_id: 101 }, 409, 'This app has a Root page already, and can have only one.'],
  ])('refuses %j', async (fields, ...expected) => {
    expect(outcome(await write('POST', '', { ...video, ...fields }))).toEqual(expected);
  });
});

describe('metadata', () => {
  test('two updates of different fields both hold, each with its version', async () => {
    await write('PATCH', '/moon', { title: 'Moon' });
    await write('PATCH', '/moon', { subtype_id: 108, language: 'fr-FR' });
    await write('PATCH', '/moon', { title: ' Moon ' });
    expect(await stored('moon')).toMatchObject({ title: 'Moon', subtype: { name: 'Mini-Lesson' } });
    expect(await history('moon')).toEqual([
      ['editor', 'title'],
      ['editor', 'subtype', 'language'],
    ]);
  });

  test.each([
    ['moon', 401, 422, 'Full Video is no subtype of Page.'],
    ['moon', 102, 409, 'This app has a Public Landing page already, and can have only one.'],
    ['lesson-template', 101, 422, 'A Root page cannot be a template.'],
    ['fractions-plan', 202, 422, "A section's subtype cannot change."],
    ['nothing', 107, 404, 'There is no asset with the id "nothing".'],
  ])('%s cannot take the subtype %i', async (id, subtype_id, ...expected) => {
    expect(outcome(await write('PATCH', `/${id}`, { subtype_id }))).toEqual(expected);
  });
});

describe('status', () => {
  test('hides a page from pupils, and needs the right to publish', async () => {
    expect(
      (await call('designer', 'POST', '/v1/assets/moon/status', { status_id: 2 })).status,
    ).toBe(403);
    await write('POST', '/moon/status', { status_id: 5, reason_id: 7 });
    expect([(await asPupil('/moon')).status, await history('moon')]).toEqual([
      404,
      [['editor', 'status_id']],
    ]);
  });

  test.each([
    [5, 'The status Deleted needs reason_id 7.'],
    [7, 'Only the system sets the status Upload Sanitizing.'],
    [9, 'There is no status with the id 9.'],
  ])('%i is refused with its cause', async (status_id, message) => {
    expect(outcome(await write('POST', '/moon/status', { status_id }))).toEqual([422, message]);
  });
});

describe('public info', () => {
  const update = (public_info) => write('PATCH', '/moon/public_info', { public_info });

  test('dates hide a page, and keys that are not sent stay', async () => {
    await update({ available_from: '2999-01-01', note: 'kept' });
    expect((await asPupil('/moon')).status).toBe(404);
    await update({ available_from: null, available_until: '9999-12-31' });
    expect((await asPupil('/moon')).body.page.scopes.asset.public_info).toEqual({
      note: 'kept',
      available_until: '9999-12-31',
    });
  });

  test.each([
    [
      { available_from: '2025-02-30' },
      'public_info.available_from: Enter a date, such as 2025-09-01.',
    ],
    [{ available_from: '{{asset.title}}' }, 'The first day is no date.'],
    [
      { available_from: '2025-02-02', available_until: '2025-02-01' },
      'The last day cannot come before the first.',
    ],
  ])('%j is refused', async (info, message) => {
    expect(outcome(await update(info))).toEqual([422, message]);
  });
});

test("an asset's media groups are replaced, and must belong to the apps named", async () => {
  const set = (mediaGroupIds, surIds) =>
    write('POST', '/moon/media_groups', { mediaGroupIds, surIds });
  expect(outcome(await set(['brightpath-extras'], []))).toEqual([
    422,
    'The media group "Brightpath Extras" belongs to another app.',
  ]);
  await set(['brightpath-extras', 'brightpath-extras'], ['sur-brightpath']);
  expect((await stored('moon')).media_group_ids).toEqual(['brightpath-extras']);
  await set([], []);
  expect((await asPupil('/moon')).status).toBe(404);
});

test('the built-in page settings take effect', async () => {
  const set = (key, to) => ({
    op: 'set',
    asset: 'moon',
    path: ['extended_data', 'settings', key],
    to,
  });
  const edits = [set('tab-title', 'Phases'), set('hide-from-search', true)];
  await call('editor', 'POST', '/v1/edits', { steps: [{ id: 's', label: '', edits }] });
  expect((await asPupil('/moon')).body.page.title).toBe('Phases');
  expect((await call(undefined, 'GET', '/v1/scope_data/search?text=lamp+moon')).body.data).toEqual(
    [],
  );
});
