import { expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, stored } = await startTestServer();

const MOON_SLUG = '/v1/asset_slugs/slug-moon-phases';
const create = (asset_id, slug) =>
  call('editor', 'POST', '/v1/asset_slugs/create', { asset_id, slug });
const rename = (slug) => call('editor', 'PATCH', MOON_SLUG, { slug });

/** What a pupil gets at a path: the page's id and where it has moved, or the status. */
async function visit(path) {
  const { status, body } = await call(undefined, 'GET', `/v1/composed_page?path=${path}`);
  return status === 200 ? [body.page.levels.page, body.page.movedTo] : status;
}

test.each([
  ['Lección 1', 'leccion-1'],
  ['数学', 'shu-xue'],
  ['分数のたし算', '分数のたし算'],
  ['น้ำ และ อากาศ', 'น้ำ-และ-อากาศ'],
  ['درس الكسور', 'درس-الكسور'],
  ['Ratios', 'ratios'],
])('%s becomes /%s, which routes', async (text, slug) => {
  const { body } = await create('ratios', text);
  expect(body.asset_slug).toEqual({ id: expect.any(String), asset_id: 'ratios', slug });
  expect(await visit(`/${slug}`)).toEqual(['ratios', undefined]);
  // The address bar escapes the path, and the query escapes it again.
  expect(await visit(encodeURI(encodeURI(`/${slug}`)))).toEqual(['ratios', undefined]);
});

test.each([
  ['!!!', 422, 'A slug needs at least one letter or digit.'],
  ['Search', 422, `"search" is reserved for one of the app's own routes.`],
  ['demo', 422, `"demo" is reserved for one of the app's own routes.`],
  ['Welcome', 409, expect.stringMatching(/^"welcome" is taken by/)],
  ['about', 409, '"about" is taken by "About Brightpath".'],
])('%s is refused, and the slug stays', async (text, status, message) => {
  const reply = await rename(text);
  expect([reply.status, reply.body.meta.message]).toEqual([status, message]);
  expect(await visit('/moon-phases')).toEqual(['moon', undefined]);
});

test('of two pages that ask for one slug at once, one gets it', async () => {
  const replies = await Promise.all([create('ratios', 'prize'), create('about', 'prize')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('every old slug leads straight to the newest, and one can be taken back', async () => {
  await rename('second');
  await rename('third');
  expect([await visit('/Moon-Phases'), await visit('/second')]).toEqual([
    ['moon', '/third'],
    ['moon', '/third'],
  ]);
  await rename('moon-phases');
  expect([await visit('/moon-phases'), await visit('/third')]).toEqual([
    ['moon', undefined],
    ['moon', '/moon-phases'],
  ]);
});

test('another page may take an old slug, which ends the redirect', async () => {
  await rename('second');
  await create('ratios', 'moon-phases');
  expect(await visit('/moon-phases')).toEqual(['ratios', undefined]);
});

test('an old slug tells pupils nothing of a hidden page', async () => {
  await rename('second');
  await call('editor', 'POST', '/v1/assets/moon/status', { status_id: 2 });
  expect(await visit('/moon-phases')).toBe(404);
});

test('deleting takes the slug and its redirects away', async () => {
  await rename('second');
  await call('editor', 'DELETE', MOON_SLUG);
  expect([
    (await stored('moon')).slugs,
    await visit('/second'),
    await visit('/moon-phases'),
  ]).toEqual([[], 404, 404]);
  expect((await call('editor', 'DELETE', MOON_SLUG)).status).toBe(404);
});

test("a Japanese page's kanji stay, and its romanised slug leads on to them", async () => {
  const { body } = await create('about', '算数');
  const path = `/v1/asset_slugs/${body.asset_slug.id}`;
  await call('editor', 'PATCH', '/v1/assets/about', { language: 'ja-JP' });
  expect((await call('editor', 'PATCH', path, { slug: '算数' })).body.asset_slug.slug).toBe('算数');
  expect(await visit('/算数')).toEqual(['about', undefined]);
  expect(await visit('/suan-shu')).toEqual(['about', encodeURI('/算数')]);
});
