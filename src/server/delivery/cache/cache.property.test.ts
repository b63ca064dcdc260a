// The cache is never wrong, over seeded mixes of all that changes what pupils get.
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { createApp, openDatabase } from '../../index.ts';
import { drafting } from '../../testing/drafting.ts';
import { PAGES, randomWriter } from '../../testing/random-writer.ts';
import { SECRET, startTestServer } from '../../testing/test-server.ts';

const server = await startTestServer();
const { db, source } = server;

const ROUNDS = 10;
const SCOPES = ['children?id=grade-3', 'asset_by_id?id=moon', 'search?text=title'];

/** No instance here hears a notification, so for each of them every one is lost. */
function instanceOn(database, options = {}) {
  const app = createApp({ db: database, identity: { secret: SECRET }, metrics: true, ...options });
  return { app, ...drafting({ ...server, app }) };
}

/** An embedded database has one connection, which its instances must share. */
async function connectAgain() {
  if (!source.url) return db;
  const other = await openDatabase(source);
  onTestFinished(other.close);
  return other.db;
}

async function get({ app }, url) {
  const reply = await app.request(url);
  return { url, status: reply.status, etag: reply.headers.get('ETag'), text: await reply.text() };
}

async function countHits({ app }) {
  const metrics = await (await app.request('/metrics')).text();
  return Number(metrics.match(/cache="hit"\} (\d+)/)[1]);
}

test.each([5, 6, 7])('each instance answers as an uncached one does (seed %i)', async (seed) => {
  const [numbers] = fc.sample(fc.infiniteStream(fc.nat()), { seed, numRuns: 1 });
  const pick = (choices) => choices[numbers.next().value % choices.length];
  const instances = [instanceOn(db), instanceOn(await connectAgain())];
  const uncached = instanceOn(db, { cacheMegabytes: 0 });
  const addresses = new Set(['/', ...PAGES.map((id) => `/pages/${id}`)]);
  const urls = () => [
    ...[...addresses].map((path) => `/v1/composed_page?path=${path}`),
    ...SCOPES.map((scope) => `/v1/scope_data/${scope}`),
  ];
  const crawl = (instance) => Promise.all(urls().map((url) => get(instance, url)));

  const events = [
    async function save({ as }, mark) {
      await randomWriter(as('admin'), mark, numbers, addresses)(1);
    },
    async function publishDraft({ start, publish }, mark) {
      const draft = await start('admin');
      await randomWriter(draft, mark, numbers, addresses)(2);
      await draft.call('updateMetadata', { id: pick(PAGES), title: `Title ${mark}` });
      await publish(draft.id);
    },
    // Editors choose days, so the moment is put straight into the column that reads go by.
    async function passDate() {
      const at = new Date(Date.now() + 400);
      await db
        .updateTable('assets')
        .set({ [pick(['available_from', 'available_until'])]: at })
        .where('id', '=', pick(PAGES))
        .execute();
      await Promise.all(instances.map(crawl));
      await sql`select pg_sleep_for(${at}::timestamptz - clock_timestamp())`.execute(db);
    },
  ];

  for (let round = 0; round < ROUNDS; round++) {
    // Reads that overlap a change must not leave the past in the cache.
    await Promise.all([pick(events)(pick(instances), `r${round}w`), ...instances.map(crawl)]);
    const expected = await crawl(uncached);
    for (const instance of instances) expect(await crawl(instance)).toEqual(expected);
  }
  expect(await countHits(uncached)).toBe(0);
  for (const instance of instances) expect(await countHits(instance)).toBeGreaterThan(ROUNDS);
});
