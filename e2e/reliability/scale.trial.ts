// Timings are reported and never asserted. The quick form only keeps this trial in working order.
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { SUBTREE_TAGS } from '../../src/model/components/subtree-rules.ts';
import { createApp, openDatabase } from '../../src/server/index.ts';
import { SECRET } from '../../src/server/testing/test-server.ts';
import { addAssets, addSubtrees, createLanguage, vacuum } from './support/fill-database.ts';
import { DATABASES, databaseFor } from './support/processes.ts';
import { clientFor, tokenFor } from './support/staff.ts';
import { createRandom, percentile, report, sized } from './support/trial.ts';

const ASSETS = sized(1000, 100_000);
const SAMPLES = sized(7, 700);
const WARM_UP = sized(0, 50);

async function openWith(assets) {
  const { db, close } = await openDatabase(await databaseFor('PostgreSQL'));
  onTestFinished(close);
  const [pages] = await Promise.all([addAssets(db, assets), addSubtrees(db, assets / 2)]);
  await vacuum(db);
  const { request } = createApp({ db, identity: { secret: SECRET }, cacheMegabytes: 0 });
  const { rows } = await sql`select (select count(*) from assets) as assets,
    (select count(*) from asset_versions) as versions, (select count(*) from subtrees) as subtrees`.execute(
    db,
  );
  return {
    pages,
    sizes: rows[0],
    pupil: clientFor(undefined, request),
    staff: clientFor(await tokenFor('editor'), request),
  };
}

function createSearches(random) {
  const { word, words } = createLanguage(random);
  const kinds = [
    () => ({ text: word() }),
    () => ({ text: words(2) }),
    () => ({ text: word().slice(0, 4) }),
    () => ({ text: word().replace(/(?<=^..)./, 'x') }),
    () => ({ tags: random.pick(SUBTREE_TAGS) }),
    () => ({ text: word(), tags: random.pick(SUBTREE_TAGS) }),
    () => ({ tags: 'preset', root_component: `Component${random.below(30)}` }),
  ];
  return (sample) => kinds[sample % kinds.length]();
}

const TASKS = {
  async "pupil's page read"({ pupil }, { page }) {
    const { sections } = (await pupil.call('readPage', { path: `/lesson/page-${page}` })).page;
    expect(sections.map(({ id }) => id)).toContain(`section-${page}-1`);
  },
  "editor's page read": ({ staff }, { page }) =>
    staff.call('readPageSources', { path: `/lesson/page-${page}` }),
  async save({ staff }, { page, sample }) {
    const edits = [
      {
        op: 'set',
        asset: `section-${page}-1`,
        node: 'n3',
        path: ['text', `key${sample}`],
        to: 'Typed',
      },
    ];
    await staff.call('saveEdits', { steps: [{ id: `step${sample}`, label: 'Type', edits }] });
  },
  async history({ staff }, { page }) {
    const id = `section-${page}-2`;
    expect((await staff.call('listVersions', { id })).data.results).toHaveLength(10);
    await staff.call('readVersion', { id, version: 3 });
  },
  'library search': ({ staff }, { search }) =>
    staff.call('searchSubtrees', search).catch(({ status }) => expect(status).toBe(404)),
};

test.runIf(DATABASES.includes('PostgreSQL'))(
  `reads, saves and searches among ${ASSETS} assets, and a tenth of that`,
  async () => {
    const sites = [await openWith(ASSETS / 10), await openWith(ASSETS)];
    const random = createRandom();
    const nextSearch = createSearches(random);
    const figures = {};

    for (const [name, task] of Object.entries(TASKS)) {
      const timings = [[], []];
      for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
        const [place, search] = [random.next(), nextSearch(sample)];
        // The sizes take turns, and turns to go first, so that other work on the machine slows both alike.
        for (const size of sample % 2 ? [0, 1] : [1, 0]) {
          const start = performance.now();
          await task(sites[size], { page: Math.ceil(place * sites[size].pages), sample, search });
          if (sample >= WARM_UP) timings[size].push(performance.now() - start);
        }
      }
      const [p50, p95] = [0.5, 0.95].map((share) =>
        timings.map((values) => percentile(values, share)),
      );
      figures[name] = { p50, p95, ratio: Number((p95[1] / p95[0]).toFixed(2)) };
    }
    report('Scale', { sizes: sites.map(({ sizes }) => sizes), ...figures });
  },
);
