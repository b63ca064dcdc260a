import { setAsColleague } from '../support/colleague.ts';
import { hold } from '../support/hold.ts';
import { keptIn, overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const EDITS = '/v1/edits';
const LESSON = '/lesson/fractions';

async function pickCard(overlay, user?) {
  await overlay.open(LESSON, user);
  await overlay.site.getByText('Warm up').click();
  await expect(overlay.field('Title')).toBeFocused();
  return overlay.field('Title');
}

const storedTitle = (stored) =>
  expect.poll(async () => (await stored.node('fractions-plan', 'n3')).text.title);

test('a save that lands in the middle of typing leaves text, focus and caret alone', async ({
  page,
  overlay,
  faults,
  stored,
}) => {
  const title = await pickCard(overlay);
  const slow = faults.holdReply(EDITS);
  await page.keyboard.press('Home');
  await page.keyboard.type('a');
  await slow.reached;
  await page.keyboard.type('b');
  slow.release();
  await overlay.saved();
  await page.keyboard.type('c ');

  await expect(title).toHaveValue('abc Warm up');
  await storedTitle(stored).toBe('abc Warm up');
});

test('a failed save shows Retry, keeps the text, and warns before leaving', async ({
  page,
  overlay,
  stored,
}) => {
  const title = await pickCard(overlay);
  // Leaving any field sends again, so only a lasting fault leaves the work to Retry.
  await page.route(`**${EDITS}`, (route) => route.fulfill({ status: 500 }));
  await title.fill('Limber up');
  await expect(overlay.saveState).toHaveText('Failed');
  await expect(overlay.site.getByText('Limber up')).toBeVisible();

  const warning = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe('beforeunload');
  await (await warning).dismiss();

  await overlay.toolbar.getByRole('button', { name: 'Menu' }).focus();
  await expect(overlay.saveState).toHaveText('Failed');
  await page.unrouteAll();
  await overlay.press('Retry');
  await overlay.saved();
  await storedTitle(stored).toBe('Limber up');
});

test('closing the editor with a failed save asks, and the change is offered when it next opens', async ({
  page,
  overlay,
  context,
  stored,
}) => {
  const title = await pickCard(overlay);
  await context.setOffline(true);
  await title.fill('Limber up');
  await overlay.press('Close the editor');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Close anyway' }).click();
  await expect(overlay.site.getByText('Warm up')).toBeVisible();

  await context.setOffline(false);
  await page.getByRole('button', { name: 'Edit page' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Restore' }).click();
  await storedTitle(stored).toBe('Limber up');
  await expect(overlay.site.getByText('Limber up')).toBeVisible();
});

test('blur, a new selection, closing the panel and a route change each save without the wait', async ({
  page,
  overlay,
  stored,
}) => {
  await page.clock.install();
  const title = await pickCard(overlay);
  await page.clock.pauseAt(Date.now() + 60_000);
  const ways = {
    blur: () => page.keyboard.press('Tab'),
    selection: () => overlay.site.getByRole('heading', { level: 1 }).click(),
    close: () => page.keyboard.press('Escape'),
    route: () =>
      page.evaluate(() => {
        history.pushState(null, '', '/lesson/moon');
        dispatchEvent(new PopStateEvent('popstate'));
      }),
  };
  for (const [name, leave] of Object.entries(ways)) {
    await overlay.site.getByRole('heading', { level: 3 }).first().locator('span').click();
    await title.fill(name);
    await leave();
    await storedTitle(stored).toBe(name);
  }
  expect((await stored.asset('moon-explain')).version).toBe(1);
});

test('a field keeps the focus when the catalogue comes late, or its last line break goes', async ({
  page,
  overlay,
  request,
  stored,
}) => {
  const edit = { asset: 'fractions-plan', node: 'n3', path: ['text', 'title'] };
  await setAsColleague(request, { ...edit, from: 'Warm up', to: 'Warm\nup' });
  const catalogue = await hold(page, '**/catalogue.json');
  await overlay.show(LESSON);
  await overlay.site.getByText('Fold a strip').click();
  await expect(overlay.field('body')).toBeFocused();
  catalogue.release();
  await expect(overlay.field('Body')).toBeFocused();

  await overlay.field('Title').fill('One line');
  await storedTitle(stored).toBe('One line');
  await expect(overlay.field('Title')).toBeFocused();
});

test('leaving the page in mid-wait still saves, and leaves nothing to offer back', async ({
  page,
  overlay,
  stored,
}) => {
  await (await pickCard(overlay)).fill('Limber up');
  await page.goto('/healthz');
  await storedTitle(stored).toBe('Limber up');

  await overlay.open(LESSON);
  await expect.poll(() => keptIn(page)).toEqual([]);
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
});

test('a long text is saved on leaving too, and one that cannot be warns first @pointer', async ({
  page,
  overlay,
  stored,
}) => {
  const words = (count) =>
    Array.from({ length: count }, (_, index) => `w${(index * 7919) % 100_003}`).join(' ');
  const asked = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    dialog.dismiss();
  });
  const title = await pickCard(overlay);
  await title.fill(words(5700));
  await overlay.saved();
  const fetched = page.waitForEvent('requestfinished', (sent) => sent.url().includes('/gzip-'));
  await title.fill(`${words(5700)} and one more`);
  await page.evaluate((url) => import(url).then(() => {}), (await fetched).url());
  await page.goto('/healthz');
  await storedTitle(stored).toBe(`${words(5700)} and one more`);
  expect(asked).toEqual([]);

  await overlay.open(LESSON);
  await overlay.site.getByText('and one more').click({ position: { x: 5, y: 5 } });
  const save = await hold(page, '**/v1/edits');
  await title.fill(words(15_000));
  await page.evaluate(() => location.reload());
  save.release();
  await storedTitle(stored).toBe(words(15_000));
  expect(asked).toEqual(['beforeunload']);
});

test('once it has been idle the editors open offline, and a success ends its failure', async ({
  page,
  overlay,
  context,
}) => {
  const fetched = page.waitForResponse(/DraftPanel/);
  await overlay.open(LESSON);
  await page.evaluate(() => window.Acetate.open('page'));
  await fetched;
  await overlay.idle();
  await context.setOffline(true);

  await overlay.site.getByText('A frog sits').dblclick();
  await expect(page.locator('.tiptap')).toContainText('A frog sits');
  await page.keyboard.press('Escape');
  const hub = overlay.panel('page');
  await hub.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('menuitem', { name: 'Edit Extended Data' }).click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeVisible();
  await page.keyboard.press('Escape');

  const hide = async () => {
    await hub.getByRole('button', { name: 'Status: Active' }).click();
    await page.getByRole('menuitem', { name: 'In-Progress', exact: true }).click();
  };
  await hide();
  await expect(overlay.toasts).toContainText('was not set to In-Progress');
  await context.setOffline(false);
  await hide();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Hide' }).click();
  await overlay.saved();
  // Without waiting, since the toast would go by itself in the end.
  expect(await page.getByText('was not set').count()).toBe(0);
});

test("a closed tab's unsaved work is offered to that user's next tab, and to no other", async ({
  page,
  overlay,
  context,
  faults,
  stored,
}) => {
  const title = await pickCard(overlay);
  await page.route(`**${EDITS}`, (route) => route.abort());
  await title.fill('Limber up');
  await expect(overlay.saveState).toHaveText('Failed');

  const openTab = async (user) => {
    const opened = await context.newPage();
    const tab = overlayOf(opened);
    await opened.addInitScript(() => {
      const query = navigator.locks.query.bind(navigator.locks);
      navigator.locks.query = () =>
        query().finally(() => Object.assign(window, { hasLooked: true }));
    });
    await tab.open(LESSON, user);
    // A tab that looked for closed tabs only after the crash would rightly be offered the work.
    await opened.waitForFunction(() => window.hasLooked, null, { polling: 50 });
    return { ...tab, offer: opened.getByRole('alertdialog', { name: 'Restore unsaved changes?' }) };
  };
  const others = [await openTab('editor')];
  const session = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  others.push(await openTab('designer'));

  const undecided = await openTab('editor');
  await expect(undecided.offer).toContainText('Edit CardLimber up');
  await undecided.offer.getByRole('button', { name: 'Decide later' }).click();
  for (const { offer } of others) await expect(offer).toHaveCount(0);
  expect(await faults.bodies(EDITS)).toEqual([]);

  const next = await openTab('editor');
  await next.offer.getByRole('button', { name: 'Restore' }).click();
  await expect(next.site.getByText('Limber up')).toBeVisible();
  await storedTitle(stored).toBe('Limber up');
});

for (const [choice, winner] of [
  ['Keep mine', 'Mine'],
  ['Take theirs', 'Theirs'],
]) {
  test(`a conflict shows both versions: ${choice}`, async ({
    page,
    overlay,
    visitor,
    stored,
    request,
  }) => {
    const title = await pickCard(overlay);
    await (await pickCard(overlayOf(visitor), 'designer')).fill('Theirs!');
    await expect(overlay.site.getByText('Theirs!')).toBeVisible();

    await title.fill('Mine!');
    const dialog = page.getByRole('alertdialog', { name: 'Someone else changed this too' });
    await expect(dialog).toContainText(/Theirs!.*Mine!/);
    await page.keyboard.type('keys meant for the field \n');
    await dialog.getByRole('button', { name: choice }).click();

    await overlay.saved();
    await expect(title).toHaveValue(`${winner}!`);
    await expect(overlay.site.getByText(`${winner}!`)).toBeVisible();
    await storedTitle(stored).toBe(`${winner}!`);

    await test.step('a side with no words says so', async () => {
      await overlay.field('Body').focus();
      await title.focus();
      const edit = { asset: 'fractions-plan', node: 'n3', path: ['text', 'title'] };
      await setAsColleague(request, { ...edit, from: `${winner}!`, to: '' });
      await expect(overlay.site.getByText(`${winner}!`)).toHaveCount(0);
      await title.fill('Again');
      await expect(dialog).toContainText('Theirs (Empty)Mine Again');
    });
  });
}

test('undo and redo work by keyboard from inside the field', async ({ page, overlay, stored }) => {
  const title = await pickCard(overlay);
  await title.fill('Limber up');
  await overlay.saved();
  await page.keyboard.press('Control+z');
  await expect(title).toHaveValue('Warm up');
  await page.keyboard.press('Control+z');
  await expect(title).toHaveValue('Warm up');
  await page.keyboard.press('Control+Shift+z');
  await expect(title).toHaveValue('Limber up');
  await overlay.saved();
  await storedTitle(stored).toBe('Limber up');
});
