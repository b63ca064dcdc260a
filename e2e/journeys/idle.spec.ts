import { hold } from '../support/hold.ts';
import { expect, test } from '../support/test.ts';

/** What keeps the overlay busy, how to start it, and what is on screen by the time that it is idle. */
const WORK = {
  'a save': {
    url: '**/v1/edits',
    start: (overlay) => overlay.field('Title').fill('Limber up'),
    result: (overlay) => overlay.saveState.getByText('Saved'),
  },
  'a read': {
    url: '**/v1/product_skus/*',
    start: (overlay) => overlay.toolbar.evaluate(() => window.Acetate.open('skus')),
    result: (overlay) => overlay.panel('skus').getByRole('listitem').first(),
  },
  'loading code': {
    url: '**/acetate/OutlinePanel-*',
    start: (overlay) => overlay.press('Outline'),
    result: (overlay) => overlay.panel('outline').getByRole('tree'),
  },
};

// With renders late, a signal that did not wait for them would come too soon.
test.use({ lag: { renders: 1 } });

for (const [name, { url, start, result }] of Object.entries(WORK)) {
  test(`the overlay is not idle during ${name}, nor until the result is drawn`, async ({
    page,
    overlay,
  }) => {
    await overlay.open('/lesson/fractions', 'admin');
    await overlay.site.getByText('Warm up').click();
    await overlay.idle();
    const signal = page.locator('acetate-overlay [data-idle]');

    const held = await hold(page, url);
    const asked = page.waitForRequest(url);
    await start(overlay);
    expect(await signal.count()).toBe(0);
    await asked;
    expect(await signal.count()).toBe(0);

    held.release();
    await overlay.idle();
    expect(await result(overlay).count()).toBe(1);
  });
}
