import { EventEmitter, once } from 'node:events';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';

test('the shortcut toggles, the tab remembers, and switching off leaves the page as it was', async ({
  page,
  overlay,
}) => {
  await page.goto('/pages/about?as=editor');
  await expect(page.getByRole('button', { name: 'Edit page' })).toBeVisible();
  await expect(overlay.site.getByRole('heading', { level: 1 })).toBeVisible();
  const snapshot = () =>
    page.evaluate(() => [document.documentElement.outerHTML, document.adoptedStyleSheets.length]);
  const before = await snapshot();

  await page.keyboard.press('Control+Shift+E');
  await expect(overlay.toolbar).toContainText('About Brightpath');
  await overlay.site.getByRole('heading', { level: 1 }).click();
  await page.reload();
  await expect(overlay.field('Text')).toHaveValue('{{asset.title}}');

  await page.keyboard.press('Control+Shift+E');
  await expect(overlay.toolbar).toHaveCount(0);
  await expect.poll(snapshot).toEqual(before);
});

test('Select picks without pressing, and Interact presses without picking', {
  tag: '@pointer',
}, async ({ page, overlay }) => {
  await overlay.open(LESSON);
  const answer = overlay.site.getByRole('radio', { name: '2/6' });
  const link = overlay.site.getByRole('link', { name: 'Pricing' });

  await link.hover();
  await expect(page.locator('.node-tag')).toHaveText('LinkRoot');
  await link.click();
  await expect(overlay.properties).toContainText('Root: changes every page of the app');
  await expect(overlay.properties.getByRole('tab')).toHaveText(['Content', 'Settings', 'Theme']);
  expect(
    await overlay.listMenu(overlay.properties.getByRole('button', { name: 'More views' })),
  ).toEqual(['Text', 'Presets', 'Edit Extended Data', 'Scopes']);
  await answer.click();
  await expect(overlay.properties.getByRole('heading', { name: 'Quiz question' })).toBeVisible();
  await expect(answer).not.toBeChecked();
  await expect(page).toHaveURL(/fractions/);

  await overlay.interact();
  await answer.check();
  await link.click();
  await expect(overlay.toolbar).toContainText('Pricing');
});

test('a click is kept from the page from the moment that the toolbar shows', {
  tag: '@pointer',
}, async ({ page, overlay, faults }) => {
  const slow = faults.holdReply('/v1/users/me/permissions');
  await page.goto(`${LESSON}?as=editor&acetate=1`);
  await expect(overlay.toolbar).toContainText('Loading');
  await overlay.site.getByRole('link', { name: 'Pricing' }).click();
  slow.release();
  await expect(overlay.field('Label')).toHaveValue('Pricing');
  await expect(page).toHaveURL(/fractions/);
});

test('panels dock beside the page, stack, minimize, and give focus back', async ({
  page,
  overlay,
}) => {
  await overlay.open(LESSON);
  const pageWidth = () => expect.poll(async () => (await overlay.site.boundingBox()).width);
  await overlay.site.getByText('Warm up').click();
  await pageWidth().toBe(1440 - 400);

  await overlay.press('Page Data (Scopes)');
  const scopes = page.getByRole('region', { name: 'Page Data (Scopes)' });
  await scopes.getByRole('button', { name: 'Help' }).click();
  await expect(page.getByRole('dialog')).toContainText('The data that this route offers');
  await page.keyboard.press('Escape');
  await expect(scopes.getByRole('button', { name: 'Help' })).toBeFocused();

  await scopes.getByRole('button', { name: 'Minimize' }).click();
  await pageWidth().toBe(1440);
  await page.getByRole('button', { name: 'Restore Page Data (Scopes)' }).click();
  await scopes.getByRole('navigation').getByRole('button', { name: 'Edit', exact: true }).click();
  await overlay.properties.getByRole('button', { name: 'Close' }).click();
  await pageWidth().toBe(1440);

  await overlay.press('Page Data (Scopes)');
  await expect(scopes).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(overlay.toolbar.getByRole('button', { name: 'Menu' })).toBeFocused();
});

test('panels follow navigation and Back, and a late reply for the old route is dropped', async ({
  page,
  overlay,
  faults,
}) => {
  await overlay.open('/pages/about');
  await overlay.interact();
  await overlay.press('Page Data (Scopes)');
  const scopes = overlay.panel('scopes');

  const slow = faults.holdReply('/v1/composed_page/sources');
  await overlay.site.getByRole('link', { name: 'Science' }).click();
  await slow.reached;
  await overlay.site.getByRole('link', { name: 'Grade 3' }).click();
  await expect(scopes.getByRole('button', { name: 'children 3 items' })).toBeVisible();
  const lateReply = page.waitForResponse(/sources.*science/);
  slow.release();
  await lateReply;
  await expect(overlay.toolbar).toContainText('Grade 3');

  await page.goBack();
  await expect(overlay.toolbar).toContainText('Science');
  await scopes.getByRole('searchbox').fill('EARTH and sky');
  await scopes.getByRole('button', { name: 'View children' }).click();
  await expect(scopes.getByRole('listitem')).toHaveText([/"id": "earth-and-sky"/]);
  expect(await page.evaluate(() => history.state)).toEqual({
    from: '/pages/about?as=editor&acetate=1',
  });
});

test('the toolbar tells a draft, a missing page and a failed read apart', async ({
  page,
  overlay,
  faults,
}) => {
  // Left unanswered, since a stream that opens reads the page again before anyone can.
  await page.route(/\/v1\/events/, () => {});
  await overlay.open('/lesson/shadows');
  await expect(overlay.toolbar).toContainText('In-Progress');
  await page.goto('/nowhere');
  await expect(overlay.toolbar).toContainText('No page here');

  faults.fail('/v1/composed_page/sources');
  await page.goto('/pricing');
  await overlay.press('Try again');
  await expect(overlay.toolbar).toContainText('Pricing');

  await page.route('**/v1/composed_page/sources*', (route) => route.abort());
  await page.reload();
  await expect(overlay.toolbar).toContainText('Page not loaded');
  for (const key of ['themes', 'page-section', 'outline']) {
    await page.evaluate((panel) => window.Acetate.open(panel), key);
    await expect(overlay.panel(key).getByRole('button', { name: 'Try again' })).toBeVisible();
  }
});

test('a panel whose code does not load says so, and the rest carries on', async ({
  page,
  overlay,
}) => {
  await page.route('**/acetate/ScopesViewer-*', (route) => route.abort());
  await overlay.open(LESSON);
  await overlay.press('Page Data (Scopes)');
  await expect(overlay.panel('scopes').getByRole('alert')).toContainText('could not be loaded');
  await overlay.site.getByText('Warm up').click();
  await expect(overlay.field('Title')).toHaveValue('Warm up');
});

test('settings keep their types, and opening a form saves nothing', async ({
  page,
  overlay,
  stored,
}) => {
  await overlay.open(LESSON);
  await overlay.site.getByText('Move the frog').click();
  await overlay.view('Settings');
  const parts = overlay.properties.getByRole('spinbutton', { name: 'Equal parts' });
  await expect(parts).toHaveValue('4');
  await expect(overlay.toolbar.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await parts.fill('13');
  await expect(overlay.properties.getByRole('alert')).toHaveText('Enter 12 or less.');
  await parts.fill('5');
  await page.keyboard.press('ArrowUp');
  await overlay.properties.getByRole('spinbutton', { name: 'Starting mark' }).fill('');
  await overlay.properties.getByRole('switch', { name: 'Label the marks' }).uncheck();
  await expect(overlay.site.getByText('0 of 6 equal jumps')).toBeVisible();

  await overlay.site.getByText('Warm up').click();
  await overlay.properties.getByRole('button', { name: 'Columns' }).click();
  await overlay.view('Settings');
  await overlay.properties.getByRole('radio', { name: '2' }).check();
  await overlay.saved();
  expect((await stored.node('fractions-explain', 'n4')).settings).toEqual({
    component: 'NumberLine',
    parts: 6,
    labels: false,
  });
  expect((await stored.node('fractions-plan', 'n2')).settings.count).toBe(2);
});

test('a binding that leads nowhere is flagged to the editor, and blank on the page', async ({
  overlay,
}) => {
  await overlay.open(LESSON);
  await overlay.site.getByText('Warm up').click();
  await overlay.field('Title').fill('<b>{{asset.title}}</b>{{asset.nope}}');
  await expect(
    overlay.site.getByText('<b>Fractions on a number line</b>', { exact: true }),
  ).toBeVisible();
  await expect(overlay.properties).toContainText('This page has no asset.nope');
});

test('a question mark lists the shortcuts, except where it is typed', async ({ page, overlay }) => {
  await overlay.open('/lesson/fractions');
  const list = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await page.keyboard.press('Shift+?');
  await expect(list).toContainText(/UndoCtrl\+Z/);
  await page.keyboard.press('Escape');

  await overlay.site.getByText('Warm up').click();
  await overlay.field('Title').press('End');
  await page.keyboard.press('Shift+?');
  await expect(overlay.field('Title')).toHaveValue('Warm up?');
  await expect(list).toHaveCount(0);
});

test('letters typed before the search has loaded are kept', async ({ page, overlay }) => {
  await overlay.open(LESSON);
  const gate = new EventEmitter();
  const isOpen = once(gate, 'open');
  await page.route('**/acetate/*.js', (route) => isOpen.then(() => route.continue()));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('Key');
  gate.emit('open');
  const search = page.getByRole('dialog').getByRole('combobox');
  await expect(search).toBeFocused();
  await page.keyboard.type('board');
  await expect(search).toHaveValue('Keyboard');
});
