import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call } = await startTestServer();

const ids = (assets) => assets.map(({ id }) => id);
const outcome = ({ status, body }) => [status, body.meta.message];
const create = (subtype_id, fields = {}) =>
  call('editor', 'POST', '/v1/pages', {
    subtype_id,
    sur_ids: ['sur-brightpath'],
    is_cloneable_template: false,
    ...fields,
  });
const setStatus = (id, status_id) =>
  call('editor', 'POST', `/v1/assets/${id}/status`, { status_id, reason_id: 7 });
const link = (id, child_id, kind = 'child') =>
  call('editor', 'POST', `/v1/assets/${id}/links`, { kind, child_id });
const readPage = async (id) => (await call('qa', 'GET', `/v1/pages/${id}`)).body.page;

async function groups(text = '') {
  const { sitemap } = (await call('qa', 'GET', `/v1/sitemap?text=${text}`)).body;
  return Object.fromEntries(
    Object.entries(sitemap).map(([name, { results }]) => [name, ids(results)]),
  );
}

describe('creating a page', () => {
  test('makes it In-Progress, as a page or a template', async () => {
    const [page] = (await create(107)).body.pages;
    const [template] = (await create(107, { is_cloneable_template: true })).body.pages;
    expect([page, template]).toMatchObject([
      { title: 'Untitled Lesson', status_id: 2, is_a_cloneable_template: false },
      { settings: { template: true }, is_a_cloneable_template: true },
    ]);
    const { unlinked, templates } = await groups();
    expect([unlinked.at(-1), templates.at(-1)]).toEqual([page.id, template.id]);
  });

  test.each([
    [107, { title: 'More' }, 400, expect.stringContaining('"title"')],
    [107, { sur_ids: ['x'] }, 422, 'No app has the service usage right "x".'],
    [401, {}, 422, 'Full Video is no page type.'],
    [102, { is_cloneable_template: true }, 422, 'A Public Landing page cannot be a template.'],
    [102, {}, 409, 'This app has a Public Landing page already, and can have only one.'],
  ])('refuses subtype %i with %j', async (subtype, fields, ...expected) => {
    expect(outcome(await create(subtype, fields))).toEqual(expected);
  });

  test('a Deleted root makes room for one other, and then cannot come back', async () => {
    await setStatus('root', 5);
    const replies = await Promise.all([create(101), create(101)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await setStatus('root', 1)).status).toBe(409);
  });
});

describe('the sitemap', () => {
  test('groups the pages that stand at the top', async () => {
    const sitemap = await groups();
    expect(sitemap).toMatchObject({
      root: ['root'],
      public_landing: ['public-landing'],
      landings: ['elementary', 'middle'],
    });
    expect([sitemap.templates.length, sitemap.linked]).toEqual([12, undefined]);
  });

  test.each(['LAMP+moon', '/moon-phases'])('finds linked content by %s', async (text) => {
    expect(await groups(text)).toEqual({ linked: ['moon'] });
  });

  test('lists a Deleted page, and the content that only it held', async () => {
    const [page] = (await create(106)).body.pages;
    const [inner] = (await create(107)).body.pages;
    await link(page.id, inner.id);
    expect((await groups()).unlinked).not.toContain(inner.id);
    await setStatus(page.id, 5);
    const { deleted, unlinked } = await groups();
    expect([deleted, unlinked.at(-1)]).toEqual([[page.id], inner.id]);
  });
});

describe('links', () => {
  test('go to the end, once, and unlinking leaves the other kind', async () => {
    for (const id of ['ratios', 'moon', 'ratios']) await link('fractions', id);
    await link('fractions', 'ratios', 'related');
    expect(ids((await readPage('fractions')).children)).toEqual(['ratios', 'moon']);

    await call('editor', 'DELETE', '/v1/assets/fractions/links/child/ratios');
    const { children, related, embedded, section_ids } = await readPage('fractions');
    expect([children, related, embedded].map(ids)).toEqual([['moon'], ['ratios'], section_ids]);
  });

  test('content cannot form a cycle, though related pages can', async () => {
    expect(outcome(await link('fractions', 'elementary'))).toEqual([
      409,
      expect.stringMatching(/cannot also be inside/),
    ]);
    expect((await link('fractions', 'elementary', 'related')).status).toBe(200);
    const crossed = await Promise.all([link('moon', 'ratios'), link('ratios', 'moon')]);
    expect(crossed.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test.each([
    ['moon', 422, 'A page cannot be linked to itself.'],
    ['fractions-plan', 422, 'A section is added to a page, not linked.'],
    ['nothing', 404, 'There is no asset with the id "nothing".'],
  ])('%s cannot be linked', async (id, ...expected) => {
    expect(outcome(await link('moon', id))).toEqual(expected);
  });
});

test('a page is unlinked whenever it has no parent left, however that came about', async () => {
  const [parent, child] = [
    (await create(105)).body.pages[0].id,
    (await create(107)).body.pages[0].id,
  ];
  const isUnlinked = async () => (await groups()).unlinked.includes(child);
  const unlink = () => call('editor', 'DELETE', `/v1/assets/${parent}/links/child/${child}`);

  for (const [change, expected] of [
    [() => link(parent, child), false],
    [() => setStatus(parent, 5), true],
    [() => setStatus(parent, 2), false],
    [unlink, true],
    [() => link(parent, child, 'related'), true],
  ]) {
    expect((await change()).status).toBe(200);
    expect(await isUnlinked()).toBe(expected);
  }
});

test('a search finds a slug whose marks are typed apart from their letters', async () => {
  await call('editor', 'POST', '/v1/asset_slugs/create', { asset_id: 'moon', slug: 'がっこう' });
  expect(Object.values(await groups('がっこう'.normalize('NFD'))).flat()).toEqual(['moon']);
});

test('a search comes in pages of the size that is asked for, and of 200 at most', async () => {
  const search = async (query) =>
    (await call('qa', 'GET', `/v1/sitemap?text=e&group=linked&${query}`)).body.sitemap.linked;
  const all = await search('per_page=999');
  expect(all.pagination.per_page).toBe(200);
  expect(all.results.length).toBeGreaterThan(4);
  expect(ids((await search('per_page=2&page=2')).results)).toEqual(ids(all.results).slice(2, 4));
});
