import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createApp } from './index.ts';
import { drafting } from './testing/drafting.ts';
import { SECRET, startTestServer } from './testing/test-server.ts';

const server = await startTestServer();
const { db, notifications, countConnections, tokenOf } = server;

async function readMetrics(app) {
  const lines = (await (await app.request('/metrics')).text()).trim().split('\n');
  const samples = lines.filter((line) => line.startsWith('acetate_'));
  return Object.fromEntries(
    samples.map((line) => line.slice('acetate_'.length).split(' ')).map(([key, n]) => [key, +n]),
  );
}

test('metrics are served only when asked for', async () => {
  expect((await server.app.request('/metrics')).status).toBe(404);
});

test('they count reads, saves, streams and connections', async () => {
  const identity = { secret: SECRET };
  const app = createApp({ db, notifications, countConnections, identity, metrics: true });
  for (let read = 0; read < 3; read++) await app.request('/v1/composed_page?path=/about');
  await drafting({ ...server, app })
    .as('editor')
    .call('updateMetadata', { id: 'about', title: 'Counted' });
  const headers = { Authorization: `Bearer ${await tokenOf('editor')}` };
  const stream = await app.request('/v1/events', { headers });

  expect(await readMetrics(app)).toMatchObject({
    'pupil_reads_total{cache="hit"}': 2,
    'pupil_reads_total{cache="miss"}': 1,
    save_seconds_count: 1,
    event_streams: 1,
    'database_connections{state="waiting"}': 0,
    late_schedules: 0,
  });
  await stream.body.cancel();
  await expect.poll(async () => (await readMetrics(app)).event_streams).toBe(0);
});

test('a draft that is past its time is late', async () => {
  const { id } = await drafting(server).start();
  const app = createApp({ db, identity: { secret: SECRET }, metrics: true, readOnly: true });
  // Only this transaction sees it, so no instance can publish it meanwhile.
  await db.transaction().execute(async (trx) => {
    const setTime = (at) => sql`update drafts set publish_at = ${at} where id = ${id}`.execute(trx);
    await setTime(new Date(0));
    const within = createApp({
      db: trx,
      identity: { secret: SECRET },
      metrics: true,
      readOnly: true,
    });
    expect((await readMetrics(within)).late_schedules).toBe(1);
    await setTime(null);
  });
  expect((await readMetrics(app)).late_schedules).toBe(0);
});
