import { expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, stored } = await startTestServer();

const json = (tokenValue, tokenName = '$brand-tint') =>
  JSON.stringify({ tokens: [{ tokenName, tokenValue }], note: 'kept' });
const update = (fields) => call('designer', 'PATCH', '/v1/themes/theme-daylight', fields);
const list = async (query) => (await call('qa', 'GET', `/v1/themes?${query}`)).body;
const tintForPupils = async (path = '/pricing') =>
  (await call(undefined, 'GET', `/v1/composed_page?path=${path}`)).body.page.tokens.find(
    ({ tokenName }) => tokenName === '$brand-tint',
  );

test('themes come 15 to a page, and the filter searches all of them by name and type', async () => {
  const [first, second] = [await list('perPage=15'), await list('perPage=15&page=2')];
  expect([first.productThemes.length, second.pagination]).toEqual([15, { page: 2, pages: [1, 2] }]);
  const last = second.productThemes.at(-1).name;
  expect(
    (await list(`text=${last.slice(1).toUpperCase()}`)).productThemes.map(({ name }) => name),
  ).toEqual([last]);
  expect(
    new Set((await list('text=season')).productThemes.map(({ type_name }) => type_name)),
  ).toEqual(new Set(['Seasonal']));
});

test('a save reaches pupils, keeps unknown keys and earlier saves, and can be sent twice', async () => {
  await update({ json: json('pink'), version: 1 });
  const { body } = await update({ json: json('pink'), version: 1 });
  expect(body.theme).toMatchObject({ version: 2, page_count: 1, json_data: { note: 'kept' } });
  expect(await tintForPupils()).toMatchObject({ tokenValue: 'pink', level: 'root' });
  expect(
    (await call('qa', 'GET', '/v1/themes/theme-daylight/versions')).body.results.map(
      ({ user_name }) => user_name,
    ),
  ).toEqual(['Demo Designer', 'Demo Admin']);
  expect(
    (await call('qa', 'GET', '/v1/themes/theme-daylight/version/1')).body.tokens,
  ).toContainEqual({ tokenName: '$brand-tint', tokenValue: '#ffe8c2' });
});

test.each([
  [{ json: json('pink'), version: 7, name: 'Renamed' }, 409, 'Someone else has saved'],
  [{ json: json('red; } body { display: none') }, 422, '$brand-tint must be one CSS value'],
  [{ json: json('red', 'no dollar') }, 422, '"no dollar" is no token name'],
  [{ json: json('a\0') }, 400, 'holds a NUL'],
  [{ json: '{"tokens": [' }, 400, 'Line 1, column 13'],
  [{ json: '[]' }, 422, 'needs a list of tokens'],
  [{ name: ' x ' }, 422, 'Name must be 2 to 200 characters.'],
  [{ type_id: 99 }, 422, 'no theme type'],
])('%j is refused with %i, and changes nothing', async (fields, status, cause) => {
  const reply = await update(fields);
  expect([reply.status, reply.body.meta.message]).toEqual([status, expect.stringContaining(cause)]);
  expect((await call('qa', 'GET', '/v1/themes/theme-daylight')).body.theme).toMatchObject({
    name: 'Daylight',
    version: 1,
  });
});

test('a new theme needs a name', async () => {
  const theme = { id: 'mine', name: '  ', type_id: 1, json: json('pink') };
  const { status, body } = await call('designer', 'POST', '/v1/themes', theme);
  expect([status, body.meta.message]).toEqual([422, 'Name is required.']);
});

test('a new theme is made once, attached with a version, and detached only if it is still the one', async () => {
  const create = () =>
    call('designer', 'POST', '/v1/themes', {
      id: 'mine',
      name: ' Mine ',
      type_id: 1,
      json: json('pink'),
    });
  const send = (action, themeId, pageId = 'moon') =>
    call('designer', 'POST', `/v1/themes/${action}`, { pageId, themeId });
  await create();
  await create();
  await send('attach', 'mine');
  expect([
    (await send('attach', 'nope')).status,
    (await send('attach', 'mine', 'moon-explain')).status,
  ]).toEqual([404, 422]);
  expect(await stored('moon')).toMatchObject({
    version: 2,
    asset_theme: { id: 'mine', name: 'Mine' },
  });
  expect(await tintForPupils('/lesson/moon')).toMatchObject({ tokenValue: 'pink', level: 'page' });

  expect((await send('detach', 'theme-harbour')).status).toBe(409);
  await send('detach', 'mine');
  expect((await tintForPupils('/lesson/moon')).level).toBe('root');
});
