import { letOnlyTheme, setAsColleague } from '../support/colleague.ts';
import { overlayOf } from '../support/overlay.ts';
import { dragOver, pointOf } from '../support/pointer.ts';
import { expect, test } from '../support/test.ts';
import { composeSansuu } from '../support/typing.ts';

const LESSON = '/lesson/fractions';

const cardTitles = (overlay) => overlay.site.locator('[data-section-id=fractions-plan] h3');
const cardOf = (overlay, title) =>
  overlay.site.getByRole('article').filter({ hasText: title }).last();
const ghostOf = (page) => page.getByRole('status', { name: 'Dragging' });

test('a double click edits a text in place, in its font, and {{ completes a scope path', {
  tag: '@pointer',
}, async ({ page, overlay, stored }) => {
  await overlay.open(LESSON);
  await overlay.press('Outline');
  const title = overlay.site.getByText('Count the jumps');
  await title.dblclick({ position: { x: 20, y: 15 } });
  const field = page.getByRole('textbox', { name: 'Text, on the page' });
  await expect(field).toBeFocused();
  await expect(field).toHaveCSS('font-size', '30px');
  await expect
    .poll(async () => Math.round((await field.boundingBox()).y - (await title.boundingBox()).y))
    .toBe(0);

  await page.keyboard.type('{{a.ti');
  await expect(page.getByRole('listbox')).toHaveCount(0);
  for (const _ of 'a.ti') await page.keyboard.press('Backspace');
  await page.keyboard.type('asset.ti');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    'asset.titleFractions on a number line',
  ]);
  await expect
    .poll(async () =>
      Math.abs((await page.getByRole('listbox').boundingBox()).x - (await field.boundingBox()).x),
    )
    .toBeLessThan(10);
  await page.keyboard.press('Enter');
  await page.keyboard.type(':');
  await expect(
    page.getByRole('note').filter({ hasText: "page's data: asset.title" }),
  ).toBeVisible();

  await composeSansuu(page);
  await expect(field).toBeFocused();
  await page.keyboard.press('Enter');

  await expect(field).toHaveCount(0);
  await expect(overlay.site.getByText('Fractions on a number line:算数 the jumps')).toBeVisible();

  await test.step('Escape takes an edit back, even one that has been saved', async () => {
    await overlay.site.getByText('算数 the jumps').dblclick();
    await expect(field).toBeFocused();
    await page.keyboard.type('oops');
    await overlay.saved();
    await page.keyboard.press('Escape');
    await expect(field).toHaveCount(0);
    await expect(overlay.toasts).toContainText('Undo returns it.');
    await overlay.press('Undo');
    await expect(overlay.site.getByText('oops')).toBeVisible();
    await overlay.press('Redo');
  });
  await overlay.saved();
  expect((await stored.node('fractions-explain', 'n2')).text.text).toBe(
    '{{asset.title}}:算数 the jumps, not the marks',
  );
});

test('nodes and sections are dragged on the page, with a mark only where they may go', {
  tag: '@pointer',
}, async ({ page, overlay, stored }) => {
  await overlay.open(LESSON);
  const ghost = ghostOf(page);

  await test.step('beside a sibling; Escape cancels', async () => {
    await dragOver(page, cardOf(overlay, 'Warm up'), cardOf(overlay, 'Practise'), [0.9, 0.5]);
    await expect(ghost).toHaveText('Cardto Columns');
    await expect(page.getByRole('button', { name: /^Add a section / })).toHaveCount(0);
    await page.mouse.move(1435, 450);
    await expect(ghost).not.toHaveText('Cardto Columns');
    await expect(ghost.getByText('Card', { exact: true })).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await overlay.idle();
    await expect(overlay.toolbar.getByRole('button', { name: 'Undo' })).toBeDisabled();

    await dragOver(page, cardOf(overlay, 'Warm up'), cardOf(overlay, 'Practise'), [0.9, 0.5]);
    await page.mouse.up();
    await expect(cardTitles(overlay)).toHaveText(['Explore', 'Practise', 'Warm up']);
  });

  await test.step('not into a slot that refuses it, but into an empty one in another section', async () => {
    await dragOver(
      page,
      overlay.site.getByText('Count the jumps'),
      overlay.site.getByRole('link', { name: 'Search' }),
    );
    await expect(ghost.getByLabel('cannot go here')).toBeVisible();
    await page.mouse.move(...(await pointOf(cardOf(overlay, 'Explore'))));
    await expect(ghost).toHaveText('Headingto Card');
    await page.mouse.up();
    await expect(cardOf(overlay, 'Explore')).toContainText('Count the jumps');
  });

  await test.step('a selected section, from anywhere inside it', async () => {
    await overlay.site
      .locator('[data-section-id=fractions-plan]')
      .click({ position: { x: 5, y: 20 } });
    await dragOver(page, cardOf(overlay, 'Practise'), overlay.site.getByText('A frog sits'));
    await page.mouse.move(600, 890);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
    await page.mouse.move(600, 450);
    await page.mouse.move(...(await pointOf(overlay.site.getByText('Watch out'))));
    await expect(ghost).toHaveText('Planto Page: Fractions on a number line');
    await page.mouse.up();
  });

  await overlay.saved();
  expect((await stored.asset('fractions')).section_ids.slice(0, 2)).toEqual([
    'fractions-explain',
    'fractions-plan',
  ]);
});

test('the outline selects, searches and moves, by pointer and by keyboard', {
  tag: '@pointer',
}, async ({ page, overlay }) => {
  await overlay.open(LESSON);
  await overlay.press('Outline');
  const outline = overlay.panel('outline');
  const row = (name) => outline.getByRole('treeitem', { name });

  await outline.getByRole('searchbox').fill('three QUARTERS land');
  await expect(outline.getByRole('treeitem')).toHaveText([
    /Page/,
    /Plan/,
    /Columns/,
    /Card Explore/,
  ]);
  await row('Card Explore').click();
  await expect(overlay.properties.getByRole('heading', { name: 'Card' })).toBeVisible();
  await outline.getByRole('searchbox').clear();

  await dragOver(page, row('Card Practise'), row('Card Warm up'), [0.5, 0.1]);
  await page.mouse.up();
  await expect(cardTitles(overlay)).toHaveText(['Practise', 'Warm up', 'Explore']);

  await dragOver(page, row('Columns'), row('Card Explore'));
  await expect(ghostOf(page).getByLabel('cannot go here')).toBeVisible();
  await page.mouse.up();

  await row('Card Explore').click();
  await expect(outline.getByRole('tree')).toBeFocused();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(cardTitles(overlay)).toHaveText(['Practise', 'Explore', 'Warm up']);
  await page.keyboard.press('Alt+ArrowRight');
  await expect(row('Card Explore')).toHaveAttribute('aria-level', '5');
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(row('Card Explore')).toHaveAttribute('aria-level', '4');

  await page.keyboard.press('Alt+m');
  await page.getByRole('combobox', { name: 'Find a place' }).fill('words');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Band']);
  await page.keyboard.press('Enter');
  await expect(overlay.site.locator('[data-section-id=fractions-words] .card h3')).toHaveText(
    'Explore',
  );
  await expect(outline.getByRole('tree')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(row('Words Band')).toHaveAttribute('aria-selected', 'true');
});

test.describe('on a busy machine', () => {
  test.use({ lag: { renders: 1, frames: 1 } });

  test("the outline's keys start from a node that has just moved into a folded section", {
    tag: '@pointer',
  }, async ({ page, overlay }) => {
    await overlay.open(LESSON);
    await overlay.site.getByText('Warm up').click();
    await overlay.press('Outline');
    const row = (name) => overlay.panel('outline').getByRole('treeitem', { name });
    await row('Card Explore').click();
    await page.keyboard.press('Alt+m');
    await page.getByRole('combobox', { name: 'Find a place' }).fill('words');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Band']);
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowLeft');
    await expect(row('Words Band')).toHaveAttribute('aria-selected', 'true');
  });
});

/** Runs in the page. Lets the mouse go at the top of a row, in the very moment that the row has moved. */
function dropOnceMoved(row) {
  const { top: before } = row.getBoundingClientRect();
  const observer = new MutationObserver(() => {
    const { left, top, width } = row.getBoundingClientRect();
    if (top === before) return;
    observer.disconnect();
    const at = { clientX: left + width / 2, clientY: top + 2 };
    dispatchEvent(new PointerEvent('pointerup', { ...at, pointerId: 1 }));
  });
  observer.observe(row.parentElement, { attributes: true, childList: true, subtree: true });
}

test('a drop in the outline goes by the rows on screen, just after they have changed', {
  tag: '@pointer',
}, async ({ page, overlay, request, stored }) => {
  await overlay.open(LESSON);
  await overlay.press('Outline');
  const row = (name) => overlay.panel('outline').getByRole('treeitem', { name: `${name} Band` });
  await dragOver(page, row('Quiz'), row('Explain'));
  await expect(ghostOf(page)).toBeVisible();
  await row('Plan').evaluate(dropOnceMoved);

  const before = (name) => ({ asset: 'fractions', before: `fractions-${name}` });
  await setAsColleague(request, {
    op: 'move',
    id: 'fractions-words',
    from: before('quiz'),
    to: before('plan'),
  });
  await expect(ghostOf(page)).toHaveCount(0);
  await overlay.saved();
  expect((await stored.asset('fractions')).section_ids).toEqual(
    ['words', 'quiz', 'plan', 'explain'].map((name) => `fractions-${name}`),
  );
});

test('the outline of a very long section draws only the rows in view', async ({
  page,
  overlay,
  demo,
}) => {
  const content = Array.from({ length: 2000 }, (_, index) => ({
    id: `h${index}`,
    settings: { component: 'Heading' },
    text: { text: `Line ${index}` },
  }));
  const tree = JSON.stringify({
    id: 'band',
    settings: { component: 'Band' },
    slotMap: { content },
  });
  await demo.db.updateTable('assets').set({ tree }).where('id', '=', 'fractions-quiz').execute();
  await overlay.open(LESSON);
  await overlay.press('Outline');
  await overlay.panel('outline').getByRole('tree').press('End');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('End');
  await expect(page.getByRole('treeitem', { selected: true })).toHaveText('Heading Line 1999');
  await expect(overlay.site.getByText('Line 1999')).toBeInViewport();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(60);
});

test('copy, cut, paste and duplicate go through the system clipboard, across pages and tabs', async ({
  page,
  overlay,
  context,
  stored,
}) => {
  await overlay.open(LESSON);
  await overlay.site.getByText('Warm up').click();
  await expect(overlay.field('Title')).toBeFocused();
  await page.keyboard.press('Control+d');
  await expect(cardTitles(overlay)).toHaveText(['Warm up', 'Warm up', 'Explore', 'Practise']);
  await overlay.field('Title').fill('The copy');
  await expect(cardTitles(overlay)).toHaveText(['Warm up', 'The copy', 'Explore', 'Practise']);

  await test.step('in Interact, keys pressed on the page leave the selection alone', async () => {
    await overlay.interact();
    await overlay.site.getByRole('link', { name: 'Pricing' }).focus();
    for (const key of ['Control+d', 'Backspace']) await page.keyboard.press(key);
    await overlay.press('Back to editing');
    await expect(cardTitles(overlay)).toHaveCount(4);
    await overlay.field('Title').focus();
  });

  await test.step('selected words are copied as words, and pasted on the page as a text', async () => {
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+c');
    await overlay.properties.getByRole('tab', { selected: true }).focus();
    await page.keyboard.press('Control+v');
    await expect(overlay.site.locator('.rich-text', { hasText: 'The copy' })).toBeVisible();
    await overlay.press('Undo');
    await overlay.site.getByText('The copy').click();
    await overlay.properties.getByRole('tab', { selected: true }).focus();
  });

  await page.keyboard.press('Control+x');
  await expect(cardTitles(overlay)).toHaveText(['Warm up', 'Explore', 'Practise']);
  await overlay.saved();

  const tab = await context.newPage();
  const other = overlayOf(tab);
  await other.open('/lesson/ratios');
  await other.site.getByText('How much water').click();
  await expect(other.field('Question')).toBeFocused();
  await tab.keyboard.press('Control+v');
  await expect(other.site.getByText('The copy')).toBeVisible();
  await other.saved();
  const { content } = (await stored.asset('ratios-quiz')).tree.slotMap;
  expect(content.map(({ settings }) => settings.component)).toEqual(['Quiz', 'Card']);

  await other.properties.getByRole('tab', { selected: true }).focus();
  await tab.keyboard.press('Delete');
  await tab
    .getByRole('alertdialog', { name: 'Delete Card?' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(other.site.getByText('The copy')).toHaveCount(0);
});

test('staff who may not edit can select and copy, but not drag, cut or edit in place', {
  tag: '@pointer',
}, async ({ page, overlay, demo }) => {
  await letOnlyTheme(demo, 'qa');
  await overlay.open(LESSON, 'qa');
  await overlay.site.getByText('Warm up').dblclick();
  await expect(overlay.field('Title')).toBeFocused();
  await overlay.properties.getByRole('tab', { selected: true }).focus();
  await page.keyboard.press('Control+x');
  await expect(overlay.toasts).toContainText('Copied Card.');
  await page.keyboard.press('Control+v');
  await dragOver(page, cardOf(overlay, 'Warm up'), cardOf(overlay, 'Practise'), [0.9, 0.5]);
  await page.mouse.up();
  await overlay.idle();
  await expect(cardTitles(overlay)).toHaveText(['Warm up', 'Explore', 'Practise']);
  await expect(page.getByRole('button', { name: /Add a section/ })).toHaveCount(0);
});

test('the palette finds panels, actions, pages and the words on this page', async ({
  page,
  overlay,
}) => {
  await overlay.open(LESSON);
  async function choose(search, option) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: /^Panels/ }).fill(search);
    await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toContainText(
      option,
    );
    await page.keyboard.press('Enter');
  }

  await choose('NUMERATOR', 'Numerator');
  await expect(overlay.field('Word')).toBeFocused();
  await expect(overlay.site.getByText('Numerator')).toBeInViewport();
  const bottomOf = ({ y, height }) => y + height;
  const toolbarTop = (await overlay.toolbar.boundingBox()).y;
  await expect
    .poll(async () => bottomOf(await overlay.site.getByText('Numerator').boundingBox()))
    .toBeLessThan(toolbarTop);
  await choose('dupl', 'Duplicate');
  await expect(overlay.site.getByText('Numerator')).toHaveCount(2);
  await choose('scopes', 'Page Data (Scopes)');
  await expect(overlay.panel('scopes')).toBeFocused();
  await choose('lemonade', 'Ratios you can taste');
  await expect(overlay.toolbar).toContainText('Ratios');
});

test('a section that two levels list is selected and removed on the level that was pointed at', async ({
  page,
  overlay,
  demo,
  stored,
}) => {
  const section_ids = ['elementary-announcement', 'fractions-plan'];
  await demo.db.updateTable('assets').set({ section_ids }).where('id', '=', 'elementary').execute();
  await overlay.open(LESSON);
  await overlay.press('Outline');
  const tag = page.locator('[data-look=selected] .node-tag');
  await overlay.site.getByText('Warm up').first().click();
  await expect(tag).toHaveText('CardLanding');
  await page.getByRole('treeitem', { name: 'Card Explore' }).last().click();
  await expect(tag).toHaveText('CardPage');

  await overlay.site.getByText('Warm up').last().click();
  await overlay.properties.getByRole('button', { name: 'Band', exact: true }).click();
  await expect(tag).toHaveText('BandPage');
  await page.keyboard.press('Delete');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect
    .poll(async () => (await stored.asset('fractions')).section_ids)
    .not.toContain('fractions-plan');
  expect((await stored.asset('elementary')).section_ids).toEqual(section_ids);
});

test('what was clicked stays at its height when a panel narrows the page', {
  tag: '@pointer',
}, async ({ page, overlay }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await overlay.open(LESSON);
  const card = cardOf(overlay, 'Practise');
  await card.scrollIntoViewIfNeeded();
  const { y } = await card.boundingBox();
  await card.getByText('Practise').click();
  await expect(overlay.field('Title')).toBeFocused();
  await expect.poll(async () => Math.abs((await card.boundingBox()).y - y)).toBeLessThan(2);

  await test.step("a tag at the page's edge keeps its buttons clear of the dock", async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await overlay.site.getByRole('link', { name: 'Pricing' }).first().click();
    await expect(page.locator('[data-look=selected] .node-tag')).toContainText('Link');
    await page.getByRole('button', { name: 'Delete', exact: true }).click({ trial: true });
  });
});
