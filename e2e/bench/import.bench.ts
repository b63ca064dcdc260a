// How an import grows with the manuscript: the panel's own code, in Node, against a real server.
import { cpus } from 'node:os';
import { expect, test } from 'vitest';
import { createClient } from '../../src/api/index.ts';
import { readFile } from '../../src/overlay/features/import/read-file.ts';
import {
  cell,
  docxOf,
  fraction,
  heading,
  item,
  LISTS,
  para,
  run,
  table,
} from '../../src/overlay/features/import/testing/docx.ts';
import { importAs } from '../../src/overlay/features/import/testing/import-as.ts';
import { databaseFor, serve } from '../reliability/support/processes.ts';
import { tokenFor } from '../reliability/support/staff.ts';

const SIZES = [10, 100];
const ROUNDS = 3;
const WORDS = 'Fold the strip so that both of its parts are of the same length, and shade '.repeat(
  3,
);

const times = (length, make) => Array.from({ length }, (_, index) => make(index + 1)).join('');
const print = (line) => process.stdout.write(`${line}\n`);

/** A page has a heading, 500 words, ten expressions, a list and a table. */
const WRITERS = {
  docx: (pages) =>
    docxOf(
      times(
        pages,
        (page) =>
          heading(`Part ${page}`, 2) +
          times(10, (at) => para(run(WORDS) + fraction(at, page) + run('of it.', '<w:b/>'))) +
          times(4, (at) => item(`Step ${at}`, LISTS.fromFive)) +
          table(...Array(4).fill(times(3, (at) => cell(`Cell ${at}`)))),
      ),
    ),
  md: (pages) =>
    times(
      pages,
      (page) =>
        `## Part ${page}\n\n${times(10, (at) => `${WORDS}$\\frac{${at}}{${page}}$ **of it.**\n\n`)}` +
        `${times(4, (at) => `${at}. Step ${at}\n`)}\n| A | B | C |\n|-|-|-|\n${times(3, () => '| 1 | 2 | 3 |\n')}\n`,
    ),
};

/** After one round to warm up. */
async function medianMs(work) {
  const samples = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const began = performance.now();
    await work();
    if (round > 0) samples.push(performance.now() - began);
  }
  return Math.round(samples.sort((one, other) => one - other)[ROUNDS >> 1]);
}

test('importing grows in line with the manuscript', async () => {
  const { env } = await databaseFor('PGlite');
  const { url } = await serve(env);
  const token = await tokenFor('admin');
  const client = createClient({ apiUrl: url, getToken: () => token });
  print(`\nImport, on ${cpus().length} x ${cpus()[0].model}, Node ${process.version}\n`);
  print('| File | Stage | 10 pages | 100 pages | Growth |\n|---|---|---|---|---|');

  const stages = {
    Reading: async (file, pages) =>
      expect((await readFile(file)).reading.maths).toHaveLength(pages * 10),
    async 'The whole import'(file) {
      const [{ page, notes }] = (await importAs(client, [file])).outcomes;
      expect([page?.title, notes]).toEqual(['Book', []]);
    },
  };
  for (const [ending, write] of Object.entries(WRITERS)) {
    for (const [stage, work] of Object.entries(stages)) {
      const ms = new Map();
      // The long one first, so that the short one does not pay for cold code.
      for (const pages of SIZES.toReversed()) {
        const file = new File([write(pages)], `Book.${ending}`);
        ms.set(pages, await medianMs(() => work(file, pages)));
      }
      const [short, long] = SIZES.map((pages) => ms.get(pages));
      print(`| .${ending} | ${stage} | ${short} ms | ${long} ms | ${(long / short).toFixed(1)}x |`);
    }
  }
});
