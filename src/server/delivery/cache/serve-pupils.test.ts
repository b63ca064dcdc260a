import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createApp } from '../../index.ts';
import { drafting } from '../../testing/drafting.ts';
import { SECRET, startTestServer } from '../../testing/test-server.ts';
import { shareRuns } from './generation.ts';

const server = await startTestServer();
const { db, tokenOf } = server;

const LESSON = '/v1/composed_page?path=/lesson/fractions';
const ORIGIN = 'https://host.test';

function instance(options = {}) {
  const statements = { count: 0 };
  const counted = db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      statements.count++;
      return result;
    },
  });
  // Being read-only, it has no schedules to look for.
  const app = createApp({
    db: counted,
    identity: { secret: SECRET },
    allowedOrigins: [ORIGIN],
    metrics: true,
    readOnly: true,
    ...options,
  });
  const get = async (url, headers = {}) => app.request(url, { headers });
  async function metric(name) {
    const lines = (await (await get('/metrics')).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`acetate_${name} `)).split(' ')[1]);
  }
  return { get, metric, statements };
}

test('a class that opens a lesson together costs one composing, and after that one statement', async () => {
  const alone = instance();
  await alone.get(LESSON);

  const { get, statements } = instance();
  const openTogether = () => Promise.all(Array.from({ length: 300 }, () => get(LESSON)));
  await openTogether();
  expect(statements.count).toBe(alone.statements.count);
  await openTogether();
  expect(statements.count).toBe(alone.statements.count + 1);
});

test('a reply is compressed for those who take it, and its 304 has the same headers', async () => {
  const { get } = instance({ cdn: { maxAge: 5, staleWhileRevalidate: 60 } });
  const asked = { Origin: ORIGIN, 'Accept-Encoding': 'br, gzip' };
  const [plain, zipped] = [await get(LESSON), await get(LESSON, asked)];
  expect(gunzipSync(await zipped.arrayBuffer()).toString()).toBe(await plain.text());

  const { 'content-type': _, ...headers } = Object.fromEntries(zipped.headers);
  expect(headers).toMatchObject({
    'cache-control': 'public, max-age=0, s-maxage=5, stale-while-revalidate=60',
    vary: 'Authorization, Origin, Accept-Encoding',
    'access-control-allow-origin': ORIGIN,
  });
  const unchanged = await get(LESSON, { ...asked, 'If-None-Match': headers.etag });
  expect(unchanged.status).toBe(304);
  expect({ ...Object.fromEntries(unchanged.headers), 'content-encoding': 'gzip' }).toEqual(headers);
});

test('another origin may not read a kept reply, and an allowed one may read a refusal', async () => {
  const { get } = instance();
  const allowedBy = async (url, Origin) =>
    (await get(url, { Origin })).headers.get('Access-Control-Allow-Origin');
  expect(await allowedBy(LESSON, ORIGIN)).toBe(ORIGIN);
  expect(await allowedBy(LESSON, 'https://other.test')).toBeNull();
  expect(await allowedBy('/v1/composed_page?path=/nowhere', ORIGIN)).toBe(ORIGIN);
});

test('what staff and preview links read is never kept, nor answered from what is', async () => {
  const { start, previewToken } = drafting(server);
  const draft = await start('admin');
  await draft.call('updateMetadata', { id: 'fractions', title: 'Drafted' });
  const { get, metric } = instance();
  const staff = { Authorization: `Bearer ${await tokenOf('admin')}`, 'Acetate-Draft': draft.id };
  const preview = `${LESSON}&preview=${await previewToken(draft.id)}`;

  for (const reply of [await get(LESSON, staff), await get(preview)]) {
    expect((await reply.json()).page.title).toBe('Drafted');
    expect(reply.headers.get('Cache-Control')).toBe('private, no-store');
  }
  expect(await metric('cache_bytes')).toBe(0);
  expect(await (await get(LESSON)).text()).not.toContain('Drafted');
  expect(await (await get(LESSON, staff)).text()).toContain('Drafted');
});

test('invented addresses cannot take the cache past its bound', async () => {
  const { get, metric } = instance({ cacheMegabytes: 0.1 });
  for (let number = 0; number < 40; number++) {
    await get(`${LESSON}&invented=${number}`);
    await get(`/v1/scope_data/asset_by_id?id=${number}&more=${'x'.repeat(4000)}`);
    await get(`/v1/composed_page?path=/invented-${number}`);
  }
  expect(await metric('cache_bytes')).toBeGreaterThan(0);
  expect(await metric('cache_bytes')).toBeLessThanOrEqual(0.1 * 2 ** 20);
});

test('work in a draft leaves the cache as it is', async () => {
  const { get, metric } = instance();
  await get(LESSON);
  const draft = await drafting(server).start('admin');
  await draft.call('updateMetadata', { id: 'fractions', title: 'Drafted' });
  await get(LESSON);
  expect(await metric('pupil_reads_total{cache="hit"}')).toBe(1);
});

test('a call never joins a check that began before it came', async () => {
  const checks = [];
  const refresh = shareRuns(() => new Promise((end) => checks.push(end)));
  const first = refresh();
  await expect.poll(() => checks).toHaveLength(1);

  const [second, third] = [refresh(), refresh()];
  expect(second).not.toBe(first);
  expect(third).toBe(second);
  checks[0]();
  await expect.poll(() => checks).toHaveLength(2);
});
