// Timings are reported and never asserted. The quick form only keeps that part in working order.
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { newId } from '../../src/model/index.ts';
import { createApp, openDatabase } from '../../src/server/index.ts';
import { SECRET } from '../../src/server/testing/test-server.ts';
import { addAssets } from './support/fill-database.ts';
import { DATABASES, databaseFor, serve } from './support/processes.ts';
import { clientFor, tokenFor } from './support/staff.ts';
import { count, createRandom, percentile, report, sized, times } from './support/trial.ts';

const KILLS = sized(2, 20);
const PAGES = sized(200, 20_000);
const RECORDS = sized(40, 1000);
const OPEN_DRAFTS = sized(3, 50);
const SAMPLES = sized(5, 400);
const WARM_UP = sized(0, 40);

const token = await tokenFor('editor');
const sectionsFrom = (first, length) => times(length, (index) => `section-${first + index}-1`);

const write = (client, sections, key, draft) => {
  const edits = sections.map((asset) => ({
    op: 'set',
    asset,
    node: 'n3',
    path: ['text', key],
    to: 'Typed',
  }));
  return client.call('saveEdits', { steps: [{ id: newId(), label: 'Type', edits }] }, { draft });
};

async function draftOf(client, sections, key = newId()) {
  const { id } = (await client.call('createDraft', { title: key })).draft;
  await write(client, sections, key, id);
  return id;
}

async function time(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

test.each(DATABASES)(
  `on %s, ${KILLS} kills during publishing each leave all or nothing`,
  async (kind) => {
    const random = createRandom();
    const database = await databaseFor(kind);
    const { db, close } = await openDatabase(database);
    await addAssets(db, 200);
    await close();
    const sections = sectionsFrom(1, 40);
    let server = await serve(database.env);
    const client = clientFor(token, (path, request) => fetch(server.url + path, request));
    const first = await draftOf(client, sections);
    const usual = await time(() => client.call('publishDraft', { id: first, revision: 1 }));
    const outcomes = {};

    for (let kill = 0; kill < KILLS; kill++) {
      const key = `round${kill}`;
      const id = await draftOf(client, sections, key);
      const publishing = client.call('publishDraft', { id, revision: 1 }).catch(() => {});
      await pause(usual * (0.2 + random.next()));
      await Promise.all([server.stop('SIGKILL'), publishing]);
      server = await serve(database.env);

      // This waits for the lock of a transaction that the database has yet to end.
      await client.call('renameDraft', { id, title: key }).catch(() => {});
      const { draft, changes } = await client.call('readDraft', { id });
      const { assets } = await client.call('readAssets', { ids: sections });
      const written = assets.filter(({ tree }) => JSON.stringify(tree).includes(`"${key}"`));
      expect([draft.state, written.length]).toBeOneOf([
        ['open', 0],
        ['published', sections.length],
      ]);
      expect(changes).toHaveLength(sections.length);
      count(outcomes, draft.state);
    }
    report(`Kills while publishing on ${kind}`, outcomes);
  },
);

test.runIf(DATABASES.includes('PostgreSQL'))(`what drafts cost among ${PAGES} pages`, async () => {
  const { db, close } = await openDatabase(await databaseFor('PostgreSQL'));
  onTestFinished(close);
  await addAssets(db, PAGES * 5);
  const client = clientFor(token, createApp({ db, identity: { secret: SECRET } }).request);
  const random = createRandom();

  /** The median of each task, and of the second against the first. They take turns, and turns to go first. */
  async function compare(baseline, task) {
    const timings = [[], []];
    for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
      const page = 1 + random.below(RECORDS);
      for (const side of sample % 2 ? [0, 1] : [1, 0]) {
        const ms = await time(() => [baseline, task][side](page, sample));
        if (sample >= WARM_UP) timings[side].push(ms);
      }
    }
    const [base, own] = timings.map((values) => percentile(values, 0.5));
    return { base, own, ratio: Number((own / base).toFixed(2)) };
  }

  const large = await draftOf(client, sectionsFrom(1, RECORDS), 'large');
  await sql`vacuum analyze`.execute(db);
  const read = (draft) => async (page) => {
    const reply = await client.call('readPageSources', { path: `/lesson/page-${page}` }, { draft });
    expect(JSON.stringify(reply).includes('"large"')).toBe(draft !== null);
  };
  const pageRead = await compare(read(null), read(large));

  const publishing = {};
  for (const size of [RECORDS / 10, RECORDS / 2, RECORDS]) {
    const id = size === RECORDS ? large : await draftOf(client, sectionsFrom(RECORDS + 1, size));
    const ms = await time(() => client.call('publishDraft', { id, revision: 1 }));
    publishing[size] = { ms: Math.round(ms), each: Number((ms / size).toFixed(1)) };
  }

  // Each is beside a save of a section that no draft holds, which shows how the machine was doing.
  const save = (section) => (_, sample) => write(client, [section], `key${sample}`, null);
  const withNone = await compare(save('section-1-2'), save('section-1-3'));
  for (let made = 0; made < OPEN_DRAFTS; made++)
    await draftOf(client, ['section-2-3', ...sectionsFrom(1, 19)]);
  const withOpen = await compare(save('section-2-2'), save('section-2-3'));
  report('Drafts', { pageRead, publishing, withNone, withOpen });
});
