import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { expect, onTestFinished, test } from 'vitest';
import { signToken } from '../../../mocks/sign-in.ts';
import { createApp, openDatabase } from '../index.ts';
import { listTables } from '../testing/all-rows.ts';
import { makeSource, postgres } from '../testing/databases.ts';
import { runSql } from '../testing/postgres.ts';
import { SECRET } from '../testing/test-server.ts';

/** A dump of the demo's database as the release with migrations 0001 to 0004 made it. */
const dump = gunzipSync(
  readFileSync(new URL('../testing/database-0004.sql.gz', import.meta.url)),
).toString();

test('a database with migrations 0001 to 0004 opens with every row, and takes writes', async () => {
  const source = postgres
    ? await makeSource({ isSeeded: false })
    : { pglite: await PGlite.create() };
  const run = async (statement) =>
    postgres ? runSql(source.url, statement) : (await source.pglite.exec(statement))[0].rows;
  await run(dump);
  const tables = [...dump.matchAll(/^CREATE TABLE public\.(\w+)/gm)]
    .map(([, name]) => name)
    .filter((name) => !name.startsWith('kysely'));
  const read = () =>
    run(tables.map((table) => `select to_jsonb(t) as row from ${table} t`).join(' union all '));
  const before = await read();
  expect(before.length).toBeGreaterThan(300);

  const { db, close } = await openDatabase(source);
  onTestFinished(() => close().then(source.drop));
  expect(await listTables(db)).toContain('presence');
  expect(await read()).toMatchObject(before);

  const app = createApp({ db, identity: { secret: SECRET } });
  const edits = [{ op: 'set', asset: 'about', path: ['extended_data', 'x'], to: 1 }];
  const saved = await app.request('/v1/edits', {
    method: 'POST',
    headers: { Authorization: `Bearer ${await signToken('editor', SECRET)}` },
    body: JSON.stringify({ steps: [{ id: 'new', label: '', edits }] }),
  });
  const page = await app.request('/v1/composed_page?path=/lesson/fractions');
  expect([saved.status, page.status]).toEqual([200, 200]);
});
