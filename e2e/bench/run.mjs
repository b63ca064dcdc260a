// npm run bench:overlay -- [--rounds N] [--pages 100,1000] [--editors floor,acetate] [--out FILE] [--skip-cycles]
import { mkdir, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findBrowser } from '../support/find-browser.mjs';
import {
  EDITORS,
  measureClicks,
  measureCycles,
  measureKeys,
  median,
  openEditor,
  readTab,
} from './measure.mjs';
import { PAGES } from './pages.js';
import { serve } from './serve.mjs';

const LOAD_CAP_MS = 60_000;
const RUN_CAP_MS = 180_000;
const COLUMNS = {
  usable: 'Usable ms',
  click: 'Click ms',
  keyToFrame: 'Key to frame ms',
  mainThreadPerKey: 'Main thread per key ms',
  heap: 'Heap MB',
};

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    pages: { type: 'string', default: Object.keys(PAGES).join() },
    editors: { type: 'string', default: EDITORS.join() },
    out: { type: 'string', default: '.acetate/bench.json' },
    'skip-cycles': { type: 'boolean' },
  },
});

function choose(flag, known) {
  const chosen = flags[flag].split(',').map((name) => name.trim().toLowerCase());
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`--${flag} takes ${known.join(', ')}, not "${unknown}".`);
  return chosen;
}

/** The page cannot keep the cap itself, since it is the one that is stuck. */
const within = (ms, work) => Promise.race([work, sleep(ms, undefined, { ref: false })]);

/** Each run has a browser of its own, so that one that is stuck disturbs no other. */
async function inEditor(site, editor, pageName, work, moreFlags = []) {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [...CHROMIUM_FLAGS, ...moreFlags],
  });
  try {
    return await work(await openEditor(browser, site, editor, pageName));
  } finally {
    await browser.close();
  }
}

async function measure(opened) {
  const usable = await within(LOAD_CAP_MS, opened.load());
  if (usable === undefined) return undefined;
  const heap = await opened.heap();
  const click = await within(RUN_CAP_MS, measureClicks(opened));
  const keys = click && (await within(RUN_CAP_MS, measureKeys(opened)));
  if (!keys) throw new Error('The editor did not show the result of a click or a key.');
  return { usable, heap, click, ...keys };
}

function toTable(rows) {
  const cells = ({ page, editor, medians }) => [
    page,
    editor,
    ...Object.keys(COLUMNS).map(
      (key, index) =>
        medians?.[key].toFixed(key === 'usable' ? 0 : 1) ?? (index === 0 ? 'over 60 s' : ''),
    ),
  ];
  const head = ['Page', 'Editor', ...Object.values(COLUMNS)];
  return [head, head.map(() => '---'), ...rows.map(cells)]
    .map((line) => `| ${line.join(' | ')} |`)
    .join('\n');
}

const editors = choose('editors', EDITORS);
const rows = choose('pages', Object.keys(PAGES)).flatMap((page) =>
  editors
    .filter((editor) => page !== 'one-section' || ['floor', 'acetate'].includes(editor))
    .map((editor) => ({ page, editor, runs: [] })),
);
const server = await serve();
let cycles;

try {
  const site = { url: server.url };
  site.tab = await inEditor(site, 'acetate', '100', readTab);
  for (let round = 1; round <= Number(flags.rounds); round++) {
    // An editor that ran past the cap once is not waited for again.
    for (const row of rows.filter(({ isOverCap }) => !isOverCap)) {
      console.error(`Round ${round}: ${row.editor}, page ${row.page}`);
      const run = await inEditor(site, row.editor, row.page, measure);
      if (run) row.runs.push(run);
      else row.isOverCap = true;
    }
  }
  if (editors.includes('acetate') && !flags['skip-cycles']) {
    const cycle = (opened) => opened.load().then(() => measureCycles(opened));
    // Optimized code is on the heap too, and would pass for a leak.
    cycles = await inEditor(site, 'acetate', '100', cycle, ['--js-flags=--jitless']);
  }
} finally {
  await server.close();
}

for (const row of rows.filter(({ isOverCap }) => !isOverCap)) {
  row.medians = Object.fromEntries(
    Object.keys(COLUMNS).map((key) => [key, median(row.runs.map((run) => run[key]))]),
  );
}
console.log(toTable(rows));
if (cycles)
  console.log(
    `\nHeap after 0, 100 and 200 open-and-close cycles: ${cycles.map((heap) => heap.toFixed(2)).join(', ')} MB`,
  );

await mkdir(dirname(flags.out), { recursive: true });
const machine = { cores: cpus().length, node: process.version };
await writeFile(flags.out, JSON.stringify({ machine, rows, cycles }, null, 2));
console.log(`\nEvery run is in ${flags.out}`);
