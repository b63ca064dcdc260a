import { setAsColleague } from '../support/colleague.ts';
import { button, textbox } from '../support/controls.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const COUNT = 'Count the jumps, not the marks';

/** Gives a function that answers how many times the pointer has been pressed since it was last asked. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('pointerdown', () => window.clicks++, true);
  });
  return () => page.evaluate(() => [window.clicks, Object.assign(window, { clicks: 0 })][0]);
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.describe('a newcomer', () => {
  test.use({ isNewcomer: true });

  test('is welcomed once, and can find the welcome again', async ({ page, overlay }) => {
    const welcome = page.getByRole('region', { name: 'Welcome' });
    await overlay.open(LESSON);
    await button(welcome, 'Skip').click();
    await expect(welcome).toHaveCount(0);
    await overlay.open(LESSON);
    await expect(welcome).toHaveCount(0);

    await overlay.press('Show the welcome');
    for (const name of ['Next', 'Next', 'Next', 'Done']) {
      await expect(button(welcome, name)).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await expect(welcome).toHaveCount(0);
  });
});

test('the everyday tasks take few clicks', { tag: '@pointer' }, async ({
  page,
  overlay,
  request,
  demo,
}) => {
  const heading = { asset: 'fractions-explain', node: 'n2', path: ['text', 'text'] };
  await setAsColleague(request, { ...heading, from: COUNT, to: 'Count the hops' });
  await overlay.open(LESSON);
  const clicks = await countClicks(page);

  await overlay.press('Page History');
  await button(overlay.panel('history'), 'Undo this change').first().click();
  await page.getByRole('dialog').getByRole('button', { name: /^Undo/ }).click();
  await expect(overlay.site.getByText(COUNT)).toBeVisible();
  expect(await clicks()).toBe(3);

  await overlay.press('Add Sections');
  await overlay
    .panel('add-components')
    .getByRole('button', { name: /^Number line/ })
    .click();
  await expect(overlay.site.getByText('Pick a mark on the line.')).toBeInViewport();
  expect(await clicks()).toBe(2);

  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('Add Sections');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('searchbox', { name: 'Search components' })).toBeFocused();
  await page.keyboard.type('checklist');
  await page.keyboard.press('Enter');
  await expect(overlay.site.getByText('Find a pencil')).toBeInViewport();
  expect(await clicks()).toBe(0);

  await overlay.press('Curriculum');
  await button(overlay.panel('curriculum'), 'Add lesson').click();
  await page.keyboard.type('Thirds and sixths');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('treeitem').getByText('Thirds and sixths')).toBeVisible();
  await overlay.saved();
  expect(await clicks()).toBe(3);
  const placed = demo.db
    .selectFrom('asset_slugs')
    .innerJoin('asset_links as link', 'link.child_id', 'asset_id')
    .innerJoin('asset_links as sibling', 'sibling.parent_id', 'link.parent_id')
    .select('slug')
    .where('sibling.child_id', '=', 'fractions');
  expect(await placed.execute()).toContainEqual({ slug: 'thirds-and-sixths' });
});

test("a new lesson is renamed without a description, and has that name in its draft's review", async ({
  page,
  overlay,
}) => {
  await overlay.open(LESSON);
  await overlay.startDraft();
  await overlay.press('Curriculum');
  await button(overlay.panel('curriculum'), 'Add lesson').click();
  await page.keyboard.type('Thrids');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('treeitem').getByText('Thrids')).toBeVisible();
  await overlay.idle();

  await overlay.open('/thrids');
  await overlay.press('Current Page');
  await button(overlay.panel('page'), 'Metadata').click();
  await textbox(page, 'Title').fill('Thirds');
  await button(page, 'Save Changes').click();
  await expect(overlay.site.getByRole('heading', { level: 1 })).toHaveText('Thirds');

  await overlay.switchTo('Live');
  await expect(button(overlay.toolbar, 'Mode: Live')).toBeVisible();
  await overlay.open(LESSON);
  await overlay.press('Drafts');
  await overlay
    .panel('drafts')
    .getByRole('button', { name: /^Next term/ })
    .click();
  await expect(page.getByRole('region', { name: 'Grade 3' })).toContainText('Added Thirds content');
});

test("a page's history leads to that of its template", async ({ overlay }) => {
  await overlay.open(LESSON);
  await overlay.press('Page History');
  const history = overlay.panel('history');
  await button(history, 'Template').click();
  await expect(history.getByRole('heading', { level: 3 }).first()).toHaveText('Lesson');
  await expect(button(history, 'Page')).toBeVisible();
});

test('a component opens on its content, and its label covers no line above', async ({
  page,
  overlay,
  stored,
}) => {
  await overlay.open(LESSON);
  await overlay.site.getByText('A line from 0 to 1 has six').click();
  await expect(
    overlay.properties.getByRole('tab', { name: 'Content', selected: true }),
  ).toBeVisible();
  await expect(overlay.field('Question')).toHaveValue(/^A line from 0 to 1/);
  await textbox(overlay.properties, 'Answer').first().fill('1/3');
  await overlay.saved();
  expect(JSON.stringify((await stored.asset('fractions-quiz')).tree)).toContain('"label":"1/3"');

  await overlay.site.getByText('Move the frog').click();
  await expect(overlay.field('Prompt')).toBeVisible();
  const above = await overlay.site.getByText('The top number says').evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
  });
  const label = await page.locator('[data-look=selected] .node-tag').boundingBox();
  expect(overlap(label, above)).toBe(false);
});

test('at any width the toolbar stays put, and the page keeps a usable width', async ({
  page,
  overlay,
}) => {
  await overlay.open(LESSON);
  await overlay.startDraft();
  for (const width of [1440, 1280, 1024, 768, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await page.evaluate(() => window.Acetate.open('sitemap'));
    await page.evaluate(() => window.Acetate.open('create-page'));
    const save = overlay
      .panel('create-page')
      .getByRole('button', { name: /^Create/ })
      .last();
    await expect(save).toBeVisible();
    const bar = await overlay.toolbar.boundingBox();
    expect(overlap(bar, await save.boundingBox())).toBe(false);
    const site = await overlay.site.boundingBox();
    expect(site.width).toBeGreaterThanOrEqual(360);
    const note = await page.getByRole('note').filter({ hasText: 'Draft:' }).boundingBox();
    expect(note.x + note.width / 2).toBeCloseTo(site.x + site.width / 2, -1);
    for (const each of await overlay.toolbar.getByRole('button').all())
      await expect(each).toBeInViewport({ ratio: 1 });

    for (const key of ['create-page', 'sitemap']) await button(overlay.panel(key), 'Close').click();
    expect(await overlay.toolbar.boundingBox()).toEqual(bar);
  }
});
