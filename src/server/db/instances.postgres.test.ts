// What only a server with several connections can show.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApp, openDatabase } from '../index.ts';
import { makeFolder, makeSource } from '../testing/databases.ts';
import { runSql } from '../testing/postgres.ts';
import { SECRET, startTestServer } from '../testing/test-server.ts';
import { exportDatabase } from '../transfer/export-database.ts';
import { liftTimeouts, MIGRATION_NAMES } from './migrate.ts';
import { asCaller } from './share-pool.ts';

const { db, source, call, stored } = await startTestServer();
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const quiet = { info() {}, error() {} };

const set = (asset, key) => ({ op: 'set', asset, path: ['extended_data', key], to: 1 });
const save = (user, id, ...edits) =>
  call(user, 'POST', '/v1/edits', { steps: [{ id, label: '', edits }] });
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();
const WAITING =
  "from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
const untilOneWaits = () =>
  eventually(async () => expect(await runSql(source.url, `select pid ${WAITING}`)).toHaveLength(1));

async function hold(id) {
  const trx = await db.startTransaction().execute();
  const lock = (other) => sql`select from assets where id = ${other} for update`.execute(trx);
  await lock(id);
  return { trx, lock };
}

test('instances that start together migrate once', async () => {
  const empty = await makeSource({ isSeeded: false });
  const instances = await Promise.all(Array.from({ length: 5 }, () => openDatabase(empty)));
  const done = await runSql(empty.url, 'select name from kysely_migration order by name');
  await Promise.all(instances.map(({ close }) => close()));
  await empty.drop();
  expect(done.map(({ name }) => name)).toEqual(MIGRATION_NAMES);
});

test('a database that cannot be used is named by its cause, never by its password', async () => {
  const url = Object.assign(new URL(source.url), { pathname: 'absent' });
  url.password ||= 'hunter2';
  await expect(openDatabase({ url: url.href })).rejects.toThrow(
    /^The PostgreSQL database cannot be used: database "absent" does not exist\.$/,
  );
  await expect(openDatabase({ url: 'db.example.com' })).rejects.toThrow('looks like postgres://');
});

test("an instance hears another's writes, also after all its connections were cut", async () => {
  const url = new URL(source.url);
  url.searchParams.set('application_name', source.name);
  const other = await openDatabase({ url: url.href, log: quiet });
  onTestFinished(other.close);
  const [heard, onEnd] = [vi.fn(), vi.fn()];
  other.notifications.subscribe(heard, onEnd);
  await save('editor', 'one', set('about', 'one'));
  await eventually(() => expect(heard).toHaveBeenCalledWith(expect.stringContaining('"about":2')));

  await runSql(
    source.url,
    `select pg_terminate_backend(pid) from pg_stat_activity where application_name = '${source.name}'`,
  );
  await eventually(() => expect(onEnd).toHaveBeenCalled());
  await eventually(() => expect(other.notifications.subscribe(heard, onEnd)).toBeDefined());
  await save('editor', 'two', set('about', 'two'));
  await eventually(() => expect(heard).toHaveBeenCalledWith(expect.stringContaining('"about":3')));
  const app = createApp({ db: other.db, identity: { secret: SECRET } });
  expect((await app.request('/healthz')).status).toBe(200);
});

test('a save whose connection is cut is a 503, and can be sent again', async () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const { trx } = await hold('about');
  const saving = save('editor', 'cut', set('about', 'x'));
  await untilOneWaits();
  await runSql(source.url, `select pg_terminate_backend(pid) ${WAITING}`);
  expect((await saving).status).toBe(503);
  await trx.rollback().execute();
  expect((await save('editor', 'cut', set('about', 'x'))).body.skipped).toEqual([]);
});

test('the query of a caller who has gone is ended in the database', async () => {
  const leaving = new AbortController();
  const sleeping =
    "select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";
  const query = asCaller({ signal: leaving.signal, patienceMs: 600_000 }, () =>
    db.transaction().execute(async (trx) => {
      await liftTimeouts(trx);
      await sql`select pg_sleep(600)`.execute(trx);
    }),
  );
  await eventually(async () => expect(await runSql(source.url, sleeping)).toHaveLength(1));
  leaving.abort();
  await expect(query).rejects.toThrow('The caller has gone.');
  await eventually(async () => expect(await runSql(source.url, sleeping)).toHaveLength(0));
});

test('a save that loses a deadlock is run again', async () => {
  const { trx, lock } = await hold('moon');
  await sql`set local deadlock_timeout = '1min'`.execute(trx);
  const saving = save('editor', 'both', set('about', 'x'), set('moon', 'x'));
  await untilOneWaits();
  await lock('about');
  await trx.commit().execute();
  expect((await saving).body.assets.map(({ version }) => version)).toEqual([2, 2]);
});

test('of writes that race for one thing, one wins and the others are told why', async () => {
  const users = ['admin', 'editor', 'designer'];
  const race = (send) => statusesOf(users.map(send));
  const section = { id: 'twin', product_id: 'brightpath', title: 'Twin', tree: null };
  expect(await race((user) => save(user, user, { op: 'create', section }))).toEqual([
    200, 422, 422,
  ]);
  expect(await race((user) => save(user, `set ${user}`, set('about', 'x')))).toEqual([
    200, 409, 409,
  ]);
  expect(await race((user) => save(user, 'resent', set('moon', 'x')))).toEqual([200, 200, 200]);
  expect((await stored('moon')).version).toBe(2);

  const pages = ['about', 'moon', 'fractions'];
  const slug = (user, index) =>
    call(user, 'POST', '/v1/asset_slugs/create', { asset_id: pages[index], slug: 'wanted' });
  expect(await race(slug)).toEqual([200, 409, 409]);
  const link = (user, index) =>
    call(user, 'POST', `/v1/assets/${pages[index]}/links`, {
      kind: 'child',
      child_id: pages[(index + 1) % 3],
    });
  expect(await race(link)).toEqual([200, 200, 409]);

  const { sur_id } = (await call('qa', 'GET', '/v1/apps')).body.apps[1];
  const root = { subtype_id: 101, sur_ids: [sur_id], is_cloneable_template: false };
  expect(await race((user) => call(user, 'POST', '/v1/pages', root))).toEqual([200, 409, 409]);
});

test('an export shows one moment, whatever is saved meanwhile', async () => {
  const folder = await makeFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const trx = await db.startTransaction().execute();
  await sql`lock table access_events`.execute(trx);
  const exporting = exportDatabase(db, join(folder, 'file'));
  await untilOneWaits();
  expect((await save('editor', 'meanwhile', set('about', 'meanwhile'))).status).toBe(200);
  await trx.commit().execute();
  await exporting;
  expect(readFileSync(join(folder, 'file'), 'utf8')).not.toContain('meanwhile');
});
