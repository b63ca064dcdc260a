import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, db } = await startTestServer();

const read = (path, user?, more = '', headers = {}) =>
  call(
    user,
    'GET',
    `/v1/composed_page?path=${encodeURIComponent(path)}${more}`,
    undefined,
    headers,
  );
const levelsOf = async (...request) =>
  Object.values((await read(...request)).body.page.levels).join(' ');
const change = (id, values) => db.updateTable('assets').set(values).where('id', '=', id).execute();

test.each([
  ['/', 'root elementary landing-template'],
  ['/search', 'root elementary search-template'],
  ['/lesson/fractions', 'root elementary lesson-template fractions'],
  ['/Fractions-On-A-Number-Line/', 'root elementary lesson-template fractions'],
  ['/fractions', 'root elementary lesson-template fractions'],
  ['/pages/about', 'root elementary about'],
  ['/asset/night-gardener', 'root elementary asset-template'],
  ['/night-gardener', 'root elementary asset-template'],
  ['/lesson/night-gardener', 'root elementary lesson-template'],
  ['/lesson/ratios', 'root middle lesson-template ratios'],
  ['/middle-school', 'root middle landing-template'],
  ['/welcome', 'root public-landing'],
])('%s is drawn by %s', async (path, expected) => {
  expect(await levelsOf(path)).toBe(expected);
});

test('the host can name the landing page', async () => {
  expect(await levelsOf('/lesson/moon', undefined, '&landing=middle')).toBe(
    'root middle lesson-template moon',
  );
});

test.each([
  ['/no-such-page', '', 'There is no page at /no-such-page.'],
  ['/fractions-plan', '', 'There is no page at /fractions-plan.'],
  ['/', '&app=other', 'There is no app with the id "other".'],
])('%s%s is a 404 that says why', async (path, more, message) => {
  const { status, body } = await read(path, undefined, more);
  expect([status, body.meta.message]).toEqual([404, message]);
});

describe('pupils', () => {
  test.each([
    ['is not Active', { status_id: 2 }],
    ['is not available yet', { available_from: new Date('2999-01-01') }],
    ['is no longer available', { available_until: new Date('2001-01-01') }],
    ["is in none of the app's media groups", { media_group_ids: ['elsewhere'] }],
  ])('do not get a page, a section or a listed asset that %s', async (_, values) => {
    await change('moon', values);
    await change('fractions-quiz', values);
    const seenBy = async (user) => [
      (await read('/lesson/moon', user)).status === 200,
      JSON.stringify((await read('/lesson/fractions', user)).body).includes('fractions-quiz'),
      JSON.stringify((await call(user, 'GET', '/v1/scope_data/children?id=cycles')).body).includes(
        '"id":"moon"',
      ),
    ];
    expect(await seenBy(undefined)).toEqual([false, false, false]);
    expect(await seenBy('newcomer')).toEqual([true, true, true]);
  });

  test('do not get a template on its own', async () => {
    expect((await read('/pages/lesson-template')).status).toBe(404);
    expect(await levelsOf('/pages/lesson-template', 'qa')).toBe('root elementary lesson-template');
  });

  test('can cache a page until it changes', async () => {
    const { headers } = await read('/pages/about');
    const again = () =>
      read('/pages/about', undefined, '', { 'If-None-Match': headers.get('ETag') });
    expect([headers.get('Cache-Control'), (await again()).status]).toEqual([
      'public, no-cache',
      304,
    ]);
    await change('about', { title: 'Changed' });
    expect((await again()).body.page.title).toBe('Changed');
  });
});

test("staff's reads are never cached, and have the user scope", async () => {
  const { headers, body } = await read('/', 'qa');
  expect([headers.get('Cache-Control'), body.page.scopes.user]).toEqual([
    'private, no-store',
    { id: 'qa', username: 'qa' },
  ]);
});

test('the products scope is the app, and the asset scope names its parent', async () => {
  const { products, asset } = (await read('/lesson/fractions')).body.page.scopes;
  expect(products).toEqual({ id: 'brightpath', code: 'BP', display_name: 'Brightpath' });
  expect(asset.parent_id).toBe('grade-3');
});

test.each([
  ['/lesson/moon', 'none', 'moon'],
  ['/lesson/moon', 'explicit&template_id=unit-template', 'unit-template moon'],
  ['/lesson/moon', 'template', 'moon'],
  ['/pages/lesson-template', 'auto', 'lesson-template'],
  ['/asset/night-gardener', 'none', 'asset-template'],
])(
  'the sources of %s with template_kind=%s plan %s, and hold what is stored',
  async (path, kind, inner) => {
    const ask = async (more) =>
      (await call('qa', 'GET', `/v1/composed_page/sources?path=${path}${more}`)).body;
    const [stored, tried] = [await ask(''), await ask(`&template_kind=${kind}`)];
    const { template, page } = tried.plan.levels;
    const own = ({ assets, plan }) => assets.find(({ id }) => id === plan.assetId);
    expect([[template, page].filter(Boolean).join(' '), own(tried)]).toEqual([inner, own(stored)]);
  },
);

test('an explicit template without an id is refused', async () => {
  const { body } = await call(
    'qa',
    'GET',
    '/v1/composed_page/sources?path=/&template_kind=explicit',
  );
  expect(body.meta.message).toBe('An explicit template_kind needs a template_id.');
});

test('the sources say how far the template and a shared section reach', async () => {
  await change('moon', { section_ids: ['fractions-quiz'], template_kind: 'none' });
  const { body } = await call('qa', 'GET', '/v1/composed_page/sources?path=/lesson/fractions');
  expect(body.reach).toEqual({ 'lesson-template': 5, 'fractions-quiz': 2 });
});

describe('scope endpoints', () => {
  const ids = async (query) =>
    [(await call(undefined, 'GET', `/v1/scope_data/${query}`)).body.data]
      .flat()
      .map((asset) => asset?.id);

  test.each([
    ['asset_by_id?id=moon', ['moon']],
    ['asset_by_id?id=shadows', [undefined]],
    ['children?id=grade-3', ['fractions', 'halves', 'main-idea']],
    ['children?id=grade-3&subtype=lesson&limit=1', ['fractions']],
    ['search?text=+LAMP+moon', ['moon']],
    ['search?text=%25', []],
  ])('%s gives %j', async (query, expected) => {
    expect(await ids(query)).toEqual(expected);
  });

  test.each([
    ['children', 'The "children" scope needs the argument "id".'],
    [
      'constructor',
      'There is no scope endpoint "constructor". There are: asset_by_id, children, search.',
    ],
  ])('%s is refused with its cause', async (query, message) => {
    expect((await call(undefined, 'GET', `/v1/scope_data/${query}`)).body.meta.message).toBe(
      message,
    );
  });
});
