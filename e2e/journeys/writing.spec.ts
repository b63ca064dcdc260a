import { copiedBy } from '../support/clipboard.ts';
import { setAsColleague } from '../support/colleague.ts';
import { button, textbox } from '../support/controls.ts';
import { expect, test } from '../support/test.ts';

const BODY = { asset: 'fractions-explain', node: 'n3', path: ['text', 'body'] };
const componentsIn = ({ slotMap }) => slotMap.content.map(({ settings }) => settings.component);

/** Where each of a text's first blocks is drawn, and in what. */
const layoutOf = (text) =>
  text.evaluate((element) =>
    [...element.querySelectorAll('p, li')].slice(0, 3).map((block) => {
      const { x, y, width, height } = block.getBoundingClientRect();
      const { fontFamily, fontSize, color } = getComputedStyle(block);
      return [[x, y, width, height].map(Math.round), fontFamily, fontSize, color];
    }),
  );

test('rich text is written where it stands, with links, lists, tables and undo', {
  tag: '@pointer',
}, async ({ page, overlay, stored, visitor, request, demo }) => {
  const editor = textbox(page, 'Body, on the page');
  const shown = overlay.site.locator(`[data-section-id="${BODY.asset}"] [data-node-id="n3"]`);
  const bar = page.getByRole('toolbar', { name: 'Formatting' });
  const storedBody = async () => (await stored.node(BODY.asset, BODY.node)).text.body;
  await overlay.open('/lesson/fractions');

  await test.step('a click puts the caret at that letter, and nothing moves', async () => {
    await shown.getByText('A frog sits').click({ position: { x: 1, y: 10 } });
    await expect(editor).toBeFocused();
    await overlay.idle();
    expect(await layoutOf(editor)).toEqual(await layoutOf(shown));
    await page.keyboard.type('Look. ');
    await expect(shown).toContainText('Look. A frog sits');
    await overlay.saved();
  });

  await test.step("the page's undo puts the caret back, and spares a colleague's words", async () => {
    const from = await storedBody();
    const to = JSON.parse(JSON.stringify(from).replace('equal jumps', 'equal hops'));
    await setAsColleague(request, { ...BODY, from, to });
    await expect(shown).toContainText('equal hops');
    await page.keyboard.type('Now. ');
    await overlay.saved();
    await page.keyboard.press('Control+z');
    await expect(editor).toContainText(/^Look\. A frog.*equal hops/);
    await page.keyboard.type('Hm. ');
    await expect(shown).toContainText(/^Look\. Hm\. A frog.*equal hops/);
  });

  await test.step('a link is found by its title, and words that are no address are refused', async () => {
    for (const _ of 'Hm. ') await page.keyboard.press('Shift+ArrowLeft');
    await overlay.idle();
    await page.keyboard.press('Control+k');
    const field = page.getByRole('combobox', { name: 'Page or address' });
    await field.fill('nothing like it');
    await overlay.idle();
    await button(page, 'Apply').click();
    await expect(page.getByRole('alert')).toContainText('No page has those words');
    await field.fill('puddles');
    await expect(page.getByRole('option', { name: /puddles/ })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(editor).toBeFocused();
  });

  await test.step('a copy takes the selected words, and not the component', async () => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.keyboard.press('Control+a');
    expect(await copiedBy(page, () => page.keyboard.press('Control+c'))).toMatch(/^Look\. Hm\./);
  });

  await test.step('a list takes letters and a start, and a table grows at its edges', async () => {
    await editor.getByText('The top number').click();
    await button(bar, 'Numbering').click();
    await page.getByRole('radio', { name: 'a.', exact: true }).click();
    await textbox(page, 'Start at').fill('3');
    await expect(editor.getByRole('list').first()).toHaveCSS('list-style-type', 'lower-alpha');
    await page.keyboard.press('Escape');
    await editor.getByText('The top number').click();
    await page.keyboard.press('Control+End');
    await overlay.idle();
    await page.keyboard.type('\n\n/tab');
    await page.keyboard.type('\nSums');
    await button(page, 'Add a row').click();
    await button(page, 'Add a column').click();
    await editor.getByRole('columnheader').first().click();
    await editor
      .getByRole('columnheader')
      .nth(1)
      .click({ modifiers: ['Shift'] });
    await button(bar, 'Table').click();
    await page.getByRole('menuitem', { name: 'Merge or split cells' }).click();
  });

  await test.step('the full screen is one press away, and leads back', async () => {
    await button(bar, 'Full screen').click();
    await expect(textbox(page.getByRole('dialog', { name: 'Body' }), 'Body')).toContainText('Sums');
    await button(page, 'Done').click();
    await expect(editor).toBeFocused();
    await overlay.saved();
  });

  await demo.db.deleteFrom('asset_slugs').where('asset_id', '=', 'water-cycle').execute();
  await visitor.goto('/lesson/fractions');
  const text = visitor.locator('.rich-text').first();
  await expect(text.getByRole('list')).toHaveAttribute('start', '3');
  await expect(text.getByRole('list')).toHaveAttribute('type', 'a');
  await expect(text.getByRole('row')).toHaveCount(4);
  await expect(text.getByRole('columnheader')).toHaveText(['Sums', '', '']);
  await text.getByRole('link', { name: 'Hm.' }).click();
  await expect(visitor.getByRole('heading', { level: 1 })).toContainText('puddles');
});

test('an empty page becomes a lesson without the mouse', async ({ page, overlay, stored }) => {
  const { keyboard } = page;
  const body = textbox(page, 'Body, on the page');
  const line = textbox(page, 'Text, on the page');
  const sections = async () => {
    await overlay.saved();
    const { section_ids } = await stored.asset('shadows');
    return Promise.all(section_ids.map(async (id) => (await stored.asset(id)).title));
  };
  await overlay.open('/lesson/shadows');
  await button(page, 'Start writing').press('Enter');
  await expect(body).toBeFocused();
  await overlay.idle();

  await keyboard.type('/title for\nShadows\nThey are long at dawn.\n3 /4\n/nothing\n\nThe end.');
  expect(await sections()).toEqual(['Heading', 'Rich text']);
  await expect(body.getByRole('paragraph')).toHaveText([
    'They are long at dawn.',
    '3 /4',
    '/nothing',
    '',
    'The end.',
  ]);

  await test.step('a component cuts the text in two, as one step', async () => {
    await keyboard.press('ArrowUp');
    await overlay.idle();
    await keyboard.type('/callout\nCareful');
    expect(await sections()).toEqual(['Heading', 'Rich text', 'Callout', 'Rich text']);
    await expect(overlay.site.locator('.callout strong')).toHaveText('Careful');
    await expect(overlay.site.locator('.rich-text').last()).toHaveText('The end.');
  });

  await test.step('the arrows cross from text to text, and stop at the template', async () => {
    await keyboard.press('ArrowUp');
    await keyboard.type('!');
    await overlay.saved();
    await keyboard.press('Control+Home');
    await overlay.idle();
    await keyboard.press('ArrowLeft');
    await keyboard.type(' at noon');
    await keyboard.press('ArrowUp');
    await expect(line).toHaveValue('Shadows at noon');
    await keyboard.press('ArrowDown');
    await keyboard.type('So. ');
    await expect(body).toHaveText(/^So\. They are long.*\/nothing!$/);
  });

  await test.step('a text that is left blank goes again', async () => {
    await keyboard.press('Control+End');
    await overlay.idle();
    await keyboard.type('\n/title for\nMore\n');
    expect(await sections()).toHaveLength(6);
    await keyboard.press('Backspace');
    await expect(line).toHaveValue('More');
    expect(await sections()).toEqual(['Heading', 'Rich text', 'Heading', 'Callout', 'Rich text']);
  });
});

test('a "+" adds between components, and what is selected comes out of its tab', {
  tag: '@pointer',
}, async ({ page, overlay, stored }) => {
  await overlay.open('/lesson/fractions');
  await overlay.site.getByText('Count the jumps').hover();
  await button(page, 'Add after Heading').click();
  await expect(page.getByRole('combobox', { name: 'Search components' })).toBeFocused();
  await page.getByRole('option', { name: /^Button/ }).click();
  await expect(textbox(page, 'Label, on the page')).toBeFocused();
  await page.keyboard.type('Go\n');
  await overlay.saved();
  const { tree } = await stored.asset(BODY.asset);
  expect(componentsIn(tree).slice(0, 3)).toEqual(['Heading', 'Button', 'RichText']);
  expect(tree.slotMap.content[1].text).toEqual({ label: 'Go' });

  for (const [path, closed] of [
    ['/lesson/water-cycle', '.tab-panel[hidden] [data-text-key]'],
    ['/lesson/main-idea', 'details:not([open]) > div [data-text-key]'],
  ]) {
    await overlay.open(path);
    const words = (await overlay.site.locator(closed).last().textContent()).slice(0, 30);
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill(words);
    await page.getByRole('option', { name: words }).click();
    await expect(overlay.site.getByText(words)).toBeInViewport();
  }
});
