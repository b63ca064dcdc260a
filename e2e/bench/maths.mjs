// npm run bench:maths -- [--rounds N] [--profile FILE]
// What a key costs in a text of 5,000 words and 300 expressions, in Acetate and in bare Tiptap.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findBrowser } from '../support/find-browser.mjs';
import { median } from './measure.mjs';
import { serve } from './serve.mjs';

const TARGET = 1.5;
const PATHS = { tiptap: '/run/tiptap', acetate: '/run/acetate?acetate=1&page=text' };
const WARM_UP = 'warm up first ';
const TYPED = 'so one half and two quarters land on the very same mark of the line that we drew ';
/** Between keys: 120 words a minute. */
const GAP_MS = 100;
/** Long enough for Acetate to save, which counts towards its keys. */
const SETTLE_MS = 2000;

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, profile: { type: 'string' } },
});

/**
 * Runs in the page, ahead of the app, which may keep keys to itself. Once there is a `line`, it notes the
 * time from each key to just after the frame that shows its letter there.
 */
function timeKeys() {
  window.times = [];
  function time({ timeStamp }) {
    const before = window.line.textContent;
    requestAnimationFrame(function look() {
      if (window.line.textContent === before) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.times.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  }
  addEventListener('keydown', (event) => window.line && event.isTrusted && time(event), true);
}

async function measure(browser, url, name) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      (each) => each.name === 'TaskDuration',
    ).value;

  await page.addInitScript(timeKeys);
  await page.goto(url + PATHS[name]);
  if (name === 'acetate')
    await page.locator('acetate-overlay [data-idle]').waitFor({ state: 'attached' });
  const line = page.locator('.long-text p').nth(50);
  await line.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.evaluate(() => document.fonts.ready);
  await line.dblclick({ position: { x: 60, y: 16 } });
  const editor = page.locator('.tiptap:focus');
  await editor.waitFor();
  await sleep(1000);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type(WARM_UP, { delay: GAP_MS });
  await editor.evaluate((element) => {
    window.line = element.querySelectorAll('p')[50];
  });
  await sleep(SETTLE_MS);

  const isProfiled = flags.profile && name === 'acetate';
  if (isProfiled)
    await browser.startTracing(page, {
      path: flags.profile,
      categories: ['devtools.timeline', 'disabled-by-default-v8.cpu_profiler', 'v8.execute'],
    });
  const before = await busy();
  await page.keyboard.type(TYPED, { delay: GAP_MS });
  await sleep(SETTLE_MS);
  const mainThread = (((await busy()) - before) * 1000) / TYPED.length;
  if (isProfiled) await browser.stopTracing();

  const times = await page.evaluate(() => window.times);
  if (times.length !== TYPED.length)
    throw new Error(`${name} showed ${times.length} of ${TYPED.length} keys.`);
  if (name === 'acetate') {
    await page.locator('acetate-overlay [data-idle]').waitFor({ state: 'attached' });
    const headers = { Authorization: `Bearer ${await page.getAttribute('body', 'data-token')}` };
    const reply = await fetch(`${url}/v1/composed_page?path=/pages/page-text`, { headers });
    const stored = await reply.text();
    if (!stored.includes(TYPED))
      throw new Error(`What was typed has not been saved: ${stored.slice(0, 200)}`);
  }
  await page.close();
  return { keyToFrame: median(times), mainThread };
}

const runs = { tiptap: [], acetate: [] };
const browser = await chromium.launch({ executablePath: findBrowser(), args: CHROMIUM_FLAGS });
const server = await serve(Object.keys(PATHS));
try {
  for (let round = 1; round <= Number(flags.rounds); round++)
    for (const name of Object.keys(PATHS))
      runs[name].push(await measure(browser, server.url, name));
} finally {
  await browser.close();
  await server.close();
}

console.log('| A key | Bare Tiptap | Acetate | Ratio | Target |\n|---|---|---|---|---|');
for (const [key, title] of Object.entries({
  keyToFrame: 'Key to frame',
  mainThread: 'Main thread',
})) {
  const [bare, ours] = Object.values(runs).map((all) => median(all.map((run) => run[key])));
  console.log(
    `| ${title} | ${bare.toFixed(1)} ms | ${ours.toFixed(1)} ms | ${(ours / bare).toFixed(2)} × | ${TARGET} × |`,
  );
}
