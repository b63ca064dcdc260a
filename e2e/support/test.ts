import { test as base, expect } from '@playwright/test';
import { getResponse } from 'msw';
import { createFaultyBackend } from '../../mocks/handlers.ts';
import { locate } from '../../src/model/index.ts';
import { checkpoint } from '../../src/server/testing/checkpoint.ts';
import { takePointerAway } from './keys-only.ts';
import { lagPages, lagServers } from './lag.ts';
import { overlayOf, skipWelcome } from './overlay.ts';
import { openOwnOrigin } from './own-origin.ts';
import { startWorkersDemo } from './seed-once.ts';

export { expect };

/**
 * Each worker has the real demo server and database, put back to the seed before each test. A test
 * reaches them through an origin of its own, which is sealed before the next one starts.
 */
export const test = base.extend({
  keysOnly: [false, { option: true }],
  isNewcomer: [false, { option: true }],
  lag: [undefined, { option: true }],

  demo: [
    async ({ browserName: _ }, use) => {
      const demo = await startWorkersDemo();
      const origins = [];
      await use({ ...demo, origins, restore: await checkpoint(demo.db) });
      await Promise.all(origins.map((origin) => origin.close()));
      await demo.close();
    },
    { scope: 'worker' },
  ],

  baseURL: async ({ demo }, use) => {
    await demo.restore();
    const origin = await openOwnOrigin(demo.fetch);
    demo.origins.push(origin);
    await use(origin.url);
    await origin.seal();
  },

  context: async ({ context, lag, isNewcomer }, use) => {
    if (!isNewcomer) await skipWelcome(context);
    if (lag) await lagPages(context, lag);
    const endLag = lag && lagServers(lag);
    await use(context);
    endLag?.();
  },

  /** An uncaught error in the page fails the test. */
  page: async ({ page, keysOnly }, use) => {
    const givePointerBack = keysOnly ? takePointerAway(page) : undefined;
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    givePointerBack?.();
    expect(errors).toEqual([]);
  },

  overlay: async ({ page }, use) => use(overlayOf(page)),

  /** A page in another browser profile: a pupil, unless it signs in. */
  visitor: async ({ browser, baseURL, lag }, use) => {
    const context = await browser.newContext({ baseURL });
    await skipWelcome(context);
    if (lag) await lagPages(context, lag);
    await use(await context.newPage());
    await context.close();
  },

  /** What the database holds: an asset's row, or one node of a section. */
  stored: async ({ demo }, use) => {
    const asset = (id) =>
      demo.db.selectFrom('assets').selectAll().where('id', '=', id).executeTakeFirst();
    await use({
      asset,
      node: async (section, id) => locate((await asset(section)).tree, id)?.node,
    });
  },

  /** Puts the API behind the switches of mocks/handlers.ts, for this test's browser. */
  faults: async ({ context }, use) => {
    const backend = createFaultyBackend(fetch);
    // A read that an event set off could use up a switch that was meant for the test's own.
    await context.route('**/v1/events', () => {});
    await context.route(/\/v1\/(?!events|media\/files)/, async (route) => {
      const sent = route.request();
      const init = { method: sent.method(), headers: sent.headers(), body: sent.postDataBuffer() };
      const reply = await getResponse(backend.handlers, new Request(sent.url(), init));
      if (reply.type === 'error') return route.abort();
      return route.fulfill({ status: reply.status, json: await reply.json() });
    });
    await use(backend);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
  },
});
