import { expect, test, vi } from 'vitest';
import { API_URL, putBehindMsw } from '../server/testing/behind-msw.ts';
import { startTestServer } from '../server/testing/test-server.ts';
import { createPageStore } from './index.ts';

const server = await startTestServer();
const backend = putBehindMsw(server.app);

const newStore = (options = {}) => createPageStore({ apiUrl: API_URL, ...options });
const soon = (read) => expect.poll(read, { timeout: 20_000 });

test('an awaited scope holds the page, and its arguments are bound', async () => {
  const store = newStore();
  const slow = backend.holdReply('/v1/scope_data');
  await store.open('/search?q=lemonade');
  expect(store.getState().status).toBe('loading');
  slow.release();
  await soon(() => store.getState().scopes.search?.map(({ id }) => id)).toEqual(['ratios']);
});

test('a scope that is not awaited holds nothing, and one that fails is left blank', async () => {
  const onError = vi.fn();
  const store = newStore({ onError });
  backend.fail('/v1/scope_data');
  await store.open('/lesson/moon');
  expect(store.getState().status).toBe('ready');
  await soon(() => onError.mock.calls.length).toBe(1);
  expect([store.getState().status, store.getState().scopes.more]).toEqual(['ready', undefined]);
});

test('a late reply or preview for an earlier route is dropped', async () => {
  const store = newStore();
  await store.open('/pricing');
  const { page: earlier } = store.getState();
  const slow = backend.holdReply('/v1/composed_page');
  const first = store.open('/welcome');
  await slow.reached;
  await store.open('/pages/about');
  slow.release();
  await first;
  store.preview(earlier);
  expect(store.getState().page.title).toBe('About Brightpath');
});

test('a missing page and a failed read are told apart, and refresh recovers', async () => {
  const store = newStore({ onError: vi.fn() });
  await store.open('/lesson/shadows');
  expect(store.getState().status).toBe('missing');
  backend.fail('/v1/composed_page');
  await store.open('/pricing');
  expect(store.getState().status).toBe('failed');
  await store.refresh();
  expect(store.getState().status).toBe('ready');
});

test("a token reads as staff, and a lapsed one still gets the pupils' page", async () => {
  const staff = newStore({ getToken: () => server.tokenOf('qa') });
  const lapsed = newStore({ getToken: () => 'lapsed' });
  await Promise.all([staff.open('/pages/lesson-template'), lapsed.open('/pricing')]);
  expect([staff.getState().page.title, lapsed.getState().page.title]).toEqual([
    'Lesson',
    'Pricing',
  ]);
});

test('an old slug shows its page, moves the address, and can then be previewed', async () => {
  await server.call('editor', 'PATCH', '/v1/asset_slugs/slug-moon-phases', { slug: 'the-moon' });
  const [navigate, redirect] = [vi.fn(), vi.fn()];
  const store = newStore({ navigate, redirect });
  await store.open('/moon-phases?step=2');
  expect([redirect.mock.calls, navigate.mock.calls]).toEqual([[['/the-moon?step=2']], []]);
  expect(store.getContext().url).toBe('/the-moon?step=2');

  store.preview({ ...store.getState().page, title: 'Previewed' });
  expect(store.getState().page.title).toBe('Previewed');
});
