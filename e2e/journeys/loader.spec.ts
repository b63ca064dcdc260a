import { gzipSync } from 'node:zlib';
import { hold } from '../support/hold.ts';
import { expect, test } from '../support/test.ts';

test('the loader and the code needed to edit a text keep to their budgets', async ({
  page,
  overlay,
}) => {
  const sizes = new Map();
  page.on('response', (reply) => {
    const [, file] = reply.url().split('/acetate/');
    if (file)
      sizes.set(
        file,
        reply.body().then((bytes) => gzipSync(bytes).length),
      );
  });
  await overlay.open('/');
  // The palette is the keyboard's way to a text, so it counts too.
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.press('Escape');
  await overlay.site.getByRole('heading', { level: 1 }).click();
  await overlay.field('Text').fill('Edited');
  await overlay.saved();

  const loader = await sizes.get('loader.js');
  const total = (await Promise.all(sizes.values())).reduce((sum, size) => sum + size);
  console.log(`Gzipped: loader ${loader} B, overlay until a text is edited ${total - loader} B`);
  expect(loader).toBeLessThanOrEqual(2000);
  expect(total - loader).toBeLessThanOrEqual(175_000);
});

test('a pupil cannot switch it on, and no more of it is fetched', async ({ page }) => {
  const fetched = [];
  page.on('request', (sent) => fetched.push(new URL(sent.url()).pathname));
  await page.goto('/?acetate=1');
  await page.keyboard.press('Control+Shift+E');
  await page.evaluate(() => window.Acetate.open('scopes'));
  expect(fetched.filter((path) => path.startsWith('/acetate/'))).toEqual(['/acetate/loader.js']);
  await expect(page.locator('acetate-overlay, acetate-toggle')).toHaveCount(0);
});

test('a second tag changes nothing, and the public calls work', async ({ page, overlay }) => {
  await page.goto('/?as=editor');
  await page.addScriptTag({ url: '/acetate/loader.js' });
  await page.evaluate(async () => {
    window.heard = [];
    for (const name of ['toggle', 'save', 'error'])
      window.Acetate.on(name, (detail) => window.heard.push(detail));
    await Promise.all([
      window.Acetate.toggle(true),
      window.Acetate.open('scopes'),
      window.Acetate.open('nope'),
    ]);
  });
  await expect(overlay.panel('scopes')).toContainText('lessons');
  await overlay.site.getByRole('heading', { level: 1 }).click();
  await overlay.field('Text').fill('Edited');
  await overlay.saved();
  expect(await page.evaluate(() => window.heard)).toEqual([
    { on: true },
    { message: 'There is no panel with the key "nope".' },
    { assetIds: ['landing-template-hero'] },
  ]);

  await page.evaluate(() => window.Acetate.destroy());
  await expect(page.locator('acetate-overlay, acetate-toggle')).toHaveCount(0);
  await expect(overlay.site.getByRole('heading', { level: 1 })).toHaveText('Edited');
});

test('a server-rendered host with only the tag and attributes reloads to show a save', async ({
  page,
  overlay,
  request,
  stored,
}) => {
  const { token } = await (
    await request.post('/demo/sign-in', { data: { user: 'editor' } })
  ).json();
  await page.route(/\/lesson\/fractions\?acetate/, async (route) => {
    const { title } = (await stored.node('fractions-plan', 'n3')).text;
    const body = `<!doctype html><script src="/acetate/loader.js" data-token="${token}"></script>
      <main id="app" data-section-id="fractions-plan"><h1 data-node-id="n3" data-text-key="title">${title}</h1></main>`;
    await route.fulfill({ contentType: 'text/html', body });
  });
  await page.goto('/lesson/fractions?acetate=1');
  await expect(overlay.toolbar).toContainText('Fractions');
  await overlay.site.getByRole('heading').click();
  await overlay.field('title').fill('Limber up');
  await overlay.saved();
  await expect(overlay.field('title')).toBeFocused();

  await overlay.view('Settings');
  await expect(overlay.site.getByRole('heading')).toHaveText('Limber up');
  await expect(overlay.properties).toContainText('This app has not described its components');
  await overlay.view('Scopes');
  await expect(overlay.properties.getByRole('button', { name: 'more 4 items' })).toBeVisible();
});

test("the docks' room is kept while the overlay loads again, and given back if it cannot", async ({
  page,
  overlay,
}) => {
  const pageWidth = () => expect.poll(async () => (await overlay.site.boundingBox())?.width);
  await overlay.open('/lesson/fractions');
  await overlay.press('Outline');
  await pageWidth().toBe(1440 - 300);

  await page.route(/\/acetate\/overlay-/, (route) => route.abort());
  const slow = await hold(page, /\/acetate\/overlay-/);
  await page.reload({ waitUntil: 'commit' });
  await pageWidth().toBe(1440 - 300);
  await expect(overlay.toolbar).toHaveCount(0);
  slow.release();
  await pageWidth().toBe(1440);
});

test('a page with inset: false is not given the room that the last page had', async ({
  page,
  overlay,
  request,
}) => {
  const signIn = await request.post('/demo/sign-in', { data: { user: 'editor' } });
  await overlay.open('/lesson/fractions');
  await overlay.press('Outline');
  await expect(page.locator('html')).toHaveCSS('margin-left', '300px');

  const body = `<!doctype html><script src="/acetate/loader.js"></script>
    <script>Acetate.init({ inset: false, getToken: () => '${(await signIn.json()).token}' })</script>`;
  await page.route('**/plain', (route) => route.fulfill({ contentType: 'text/html', body }));
  await hold(page, /\/acetate\/overlay-/);
  const loading = page.waitForRequest(/\/acetate\/overlay-/);
  await page.goto('/plain', { waitUntil: 'commit' });
  await loading;
  await expect(page.locator('html')).toHaveCSS('margin-left', '0px');
});

test("an editor that has stopped gives the docks' room back", async ({ page, overlay }) => {
  const sources = /\/v1\/composed_page\/sources/;
  const answered = page.waitForResponse(sources);
  await overlay.open('/lesson/fractions');
  await overlay.press('Outline');
  const json = await (await answered).json();
  json.plan.warnings = null;
  await page.route(sources, (route) => route.fulfill({ json }));
  await page.reload();
  await expect(page.getByText('The editor has stopped.')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('margin-left', '0px');
});
