// Nothing waits for ever, and one caller cannot stop the rest. Times are reported and never asserted.
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newId } from '../../src/model/index.ts';
import { runSql } from '../../src/server/testing/postgres.ts';
import { DATABASES, databaseFor, serve } from './support/processes.ts';
import { relayTo } from './support/relay.ts';
import { tokenFor } from './support/staff.ts';
import { report, times } from './support/trial.ts';

const token = await tokenFor('editor');
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

const read = ({ url }, path = '/v1/composed_page?path=/about') => fetch(url + path);

function save({ url }) {
  const edits = [{ op: 'set', asset: 'about', path: ['extended_data', newId()], to: 1 }];
  return fetch(`${url}/v1/edits`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ steps: [{ id: newId(), label: '', edits }] }),
  });
}

/** Expects a 503 that says when to come back, and answers the seconds that it took. */
async function expectBusy(replying) {
  const start = performance.now();
  const { status, headers } = await replying;
  expect([status, headers.get('Retry-After')]).toEqual([503, '2']);
  return Math.round((performance.now() - start) / 100) / 10;
}

/** Runs a statement in a transaction that stays open, and answers the way to end it. */
async function hold({ url }, statement) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; ${statement}`);
  return () => client.query('rollback');
}

const WAITING =
  "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
const countWaiting = async ({ url }) => (await runSql(url, WAITING)).length;

describe.runIf(DATABASES.includes('PostgreSQL'))('on PostgreSQL', () => {
  test('a frozen database gets a true answer, recovers by itself, and holds up no SIGTERM', async () => {
    const relay = await relayTo((await databaseFor('PostgreSQL')).url);
    const server = await serve({ DATABASE_URL: relay.url });
    await Promise.all(times(4, () => save(server)));

    relay.freeze();
    const [health, page, saving] = await Promise.all(
      [read(server, '/healthz'), read(server), save(server)].map(expectBusy),
    );
    relay.freeze(false);
    await eventually(async () => (await read(server, '/healthz')).status).toBe(200);
    expect([(await save(server)).status, (await read(server)).status]).toEqual([200, 200]);

    relay.freeze();
    const start = performance.now();
    expect((await server.stop()).code).toBe(0);
    report('Frozen database', { health, page, saving, stop: (performance.now() - start) / 1000 });
  });

  test("a frozen instance's lock is taken from it", async () => {
    const database = await databaseFor('PostgreSQL');
    const [frozen, other] = await Promise.all(times(2, () => serve(database.env)));
    const release = await hold(database, "select from assets where id = 'about' for update");
    const stuck = save(frozen);
    await eventually(() => countWaiting(database)).toBe(1);
    process.kill(frozen.pid, 'SIGSTOP');
    await release();
    const start = performance.now();

    const refusal = await expectBusy(save(other));
    expect((await read(other)).status).toBe(200);
    await eventually(async () => (await save(other)).status).toBe(200);
    report('Frozen instance', { refusal, free: (performance.now() - start) / 1000 });

    process.kill(frozen.pid, 'SIGCONT');
    await expectBusy(stuck);
    expect((await save(frozen)).status).toBe(200);
  });

  test("pupils' reads that are stuck leave staff their connections", async () => {
    const database = await databaseFor('PostgreSQL');
    const server = await serve(database.env);
    // A save does not touch this table, and a read by slug does.
    const release = await hold(database, 'lock table former_slugs');
    const reads = times(40, (number) => read(server, `/v1/composed_page?path=/slug-${number}`));

    await eventually(() => countWaiting(database)).toBe(4);
    const replies = [await save(server), await read(server, '/healthz')];
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    await release();
    for (const { status } of await Promise.all(reads)) expect(status).toBeOneOf([404, 503]);
  });
});
