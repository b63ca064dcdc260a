// Pupils' reads against the built `acetate serve`, with its request log and rate limiter running.
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import autocannon from 'autocannon';
import pidusage from 'pidusage';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newId } from '../../../src/model/index.ts';
import { runSql } from '../../../src/server/testing/postgres.ts';
import { DATABASES, databaseFor, serve } from '../../reliability/support/processes.ts';
import { clientFor, tokenFor } from '../../reliability/support/staff.ts';
import { percentile, time } from '../../reliability/support/trial.ts';
import { printRatio, takeTurns } from './compare.ts';

const AUTOCANNON = createRequire(import.meta.url).resolve('autocannon');
const LESSON = '/v1/composed_page?path=/lesson/fractions';
const SCOPE = '/v1/scope_data/children?id=grade-3';
const GZIP = { 'Accept-Encoding': 'gzip' };
const READS_IN_A_ROUND = 20_000;
const SAVES_IN_A_ROUND = 15;
const ROUNDS = 4;

async function startAcetate(kind) {
  const database = await databaseFor(kind);
  const server = await serve(database.env, ['--address-rate-limit', '100000000']);
  server.stdout.removeAllListeners('data').resume();
  async function listProcesses() {
    const others = `select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
    const backends = database.url ? await runSql(database.url, others) : [];
    return [server, ...backends].map(({ pid }) => pid);
  }
  return { ...server, listProcesses };
}

async function startBare(reply) {
  const child = fork(new URL('bare-server.mjs', import.meta.url), { serialization: 'advanced' });
  onTestFinished(() => void child.kill());
  child.send(reply);
  const [url] = await once(child, 'message');
  return { url, listProcesses: () => [child.pid] };
}

/** A reply as it is on the wire, which `fetch` would unzip. */
async function capture(url, headers) {
  const [reply] = await once(get(url, { headers }), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

/** The microseconds of CPU that a server and its database spend on each read. */
async function measureReads(server, path, headers) {
  const readClocks = async () => pidusage(await server.listProcesses(), { usePs: false });
  const before = await readClocks();
  const url = server.url + path;
  const result = await autocannon({
    url,
    headers,
    connections: 50,
    amount: READS_IN_A_ROUND,
    sampleInt: 50,
  });
  expect(result['2xx'] + result['3xx']).toBe(READS_IN_A_ROUND);
  const spent = Object.values(await readClocks()).map(
    ({ pid, ctime }) => ctime - (before[pid]?.ctime ?? 0),
  );
  return (1000 * spent.reduce((sum, ms) => sum + ms)) / READS_IN_A_ROUND;
}

describe.each(DATABASES)('on %s', (kind) => {
  test("a pupil's read, against bare node:http", async () => {
    const acetate = await startAcetate(kind);
    const { etag } = (await capture(acetate.url + LESSON, GZIP)).headers;

    for (const [work, path, headers] of [
      ['CPU for a lesson', LESSON, GZIP],
      ['CPU for its 304', LESSON, { ...GZIP, 'If-None-Match': etag }],
      ['CPU for scope data', SCOPE, GZIP],
    ]) {
      const bare = await startBare(await capture(acetate.url + path, headers));
      const sides = [bare, acetate].map((server) => () => measureReads(server, path, headers));
      printRatio(work, kind, await takeTurns(ROUNDS, sides), 'µs');
    }
  });

  test('a save while 300 pupils read, against one alone', async () => {
    const { url } = await startAcetate(kind);
    const staff = clientFor(await tokenFor('editor'), (path, init) => fetch(url + path, init));

    /** Saves in the very lesson that is being read, so that each one empties the cache. */
    async function saveSome() {
      const timings = [];
      for (let save = 0; save < SAVES_IN_A_ROUND; save++) {
        await pause(200);
        const path = ['extended_data', newId()];
        const edits = [{ op: 'set', asset: 'fractions-plan', node: 'n3', path, to: 'Word' }];
        const steps = [{ id: newId(), label: 'Type', edits }];
        timings.push(await time(() => staff.call('saveEdits', { steps })));
      }
      return percentile(timings, 0.5);
    }

    /** The pupils are a process of their own, so that they do not delay the one that times the saves. */
    async function saveAmongPupils() {
      const flags = ['--json', '-c', '300', '-d', '8', '-H', 'Accept-Encoding=gzip', url + LESSON];
      const reading = promisify(execFile)(process.execPath, [AUTOCANNON, ...flags]);
      await pause(2500);
      const median = await saveSome();
      const savedAt = Date.now();
      const { non2xx, errors, finish } = JSON.parse((await reading).stdout);
      expect([non2xx, errors, Date.parse(finish) > savedAt]).toEqual([0, 0, true]);
      return median;
    }
    printRatio('A save while 300 read', kind, await takeTurns(ROUNDS, [saveSome, saveAmongPupils]));
  });
});
