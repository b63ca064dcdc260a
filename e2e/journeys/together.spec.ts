import { locate } from '../../src/model/index.ts';
import { button } from '../support/controls.ts';
import { keepNoDrafts } from '../support/drafts.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';

/** Runs one of the selection's commands, by the palette. */
async function run(page, command) {
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill(command);
  await page
    .getByRole('option', { name: new RegExp(`^${command}`) })
    .first()
    .click();
}

async function moveTo(page, words) {
  await run(page, 'Move to');
  await page.getByRole('dialog', { name: 'Move' }).getByRole('combobox').fill(words);
  await page.getByRole('dialog', { name: 'Move' }).getByRole('option').first().click();
}

/** Selects the section that holds a card. */
async function selectPlan(page, overlay) {
  await overlay.site.getByText('Warm up').first().click();
  await overlay.idle();
  for (const _ of ['columns', 'band']) await run(page, 'Select the parent');
}

const pupilsGet = async (request, words) =>
  (await (await request.get(`/v1/composed_page?path=${LESSON}`)).text()).includes(words);

test('two people write in one text, are asked only about the same word, and keep typing through a move', async ({
  page,
  overlay,
  visitor,
  stored,
}) => {
  const colleague = overlayOf(visitor);
  await overlay.open(LESSON);
  await colleague.open(LESSON, 'designer');
  for (const view of [overlay, colleague]) await view.site.getByText('Fold a strip').click();
  const [mine, theirs] = [overlay.field('Body'), colleague.field('Body')];
  await expect(mine).toBeFocused();

  await theirs.fill('Fold a strip of paper into four equal parts. Count them.');
  await colleague.saved();
  await mine.fill('Fold a long strip of paper into four equal parts.');
  await overlay.saved();
  const body = async () => (await stored.node('fractions-plan', 'n3')).text.body;
  expect(await body()).toBe('Fold a long strip of paper into four equal parts. Count them.');

  await theirs.fill('Fold a strip of card into four equal parts. Count them.');
  await colleague.saved();
  await mine.fill('Fold a long strip of foil into four equal parts.');
  const question = page.getByRole('alertdialog', { name: 'Someone else changed this too' });
  await expect(question.getByRole('mark')).toHaveText(['card', 'foil']);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(button(question, 'Decide later')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1440, height: 900 });
  await button(question, 'Keep both').click();
  await overlay.saved();
  expect(await body()).toBe('Fold a long strip of card foil into four equal parts. Count them.');

  await mine.press('End');
  await page.keyboard.type(' Then');
  await moveTo(visitor, 'Explain');
  await colleague.saved();
  await expect(overlay.site.locator('[data-section-id="fractions-explain"]')).toContainText(
    'Warm up',
  );
  await expect(mine).toBeFocused();
  await page.keyboard.type(' check.');
  await overlay.saved();
  const { tree } = await stored.asset('fractions-explain');
  expect(locate(tree, 'fractions-plan~n3').node.text.body).toMatch(/Count them\. Then check\.$/);

  await test.step('words whose component is deleted are offered back', async () => {
    await page.route('**/v1/assets/lookup', (route) => route.abort());
    await page.route(/sources/, (route) => route.abort());
    await run(visitor, 'Delete');
    await button(visitor.getByRole('alertdialog'), 'Delete').click();
    await colleague.saved();
    await page.keyboard.type(' Well done.');
    const gone = page.getByRole('alertdialog', { name: 'Someone else removed this' });
    await expect(gone).toContainText('Then check. Well done.');
    await expect(button(gone, 'Copy')).toBeVisible();
  });
});

for (const mode of ['Live', 'Draft']) {
  test(`words typed between a colleague's cut and paste follow the component, in ${mode}`, async ({
    page,
    overlay,
    visitor,
    request,
  }) => {
    const colleague = overlayOf(visitor);
    async function pressOn(words, keys) {
      await colleague.site.getByText(words).click();
      await colleague.idle();
      await colleague.properties.getByRole('tab', { selected: true }).focus();
      await visitor.keyboard.press(keys);
    }
    await keepNoDrafts(page);
    await overlay.open(LESSON);
    await colleague.open(LESSON, 'designer');
    await expect(overlay.toolbar.getByRole('img', { name: /^Also here/ })).toBeVisible();
    await overlay.switchTo(mode);
    await overlay.site.getByText('Fold a strip').click();
    await overlay.field('Body').press('Control+End');
    await page.keyboard.type(' One');
    await overlay.idle();
    // Whoever cuts what they have not yet seen is asked about it.
    if (mode === 'Live') await expect(colleague.site).toContainText('equal parts. One');

    await pressOn('Warm up', 'Control+x');
    await expect(page.getByRole('textbox', { name: 'Your words' })).toBeFocused();
    await page.keyboard.type(' two');
    await pressOn('Count the jumps', 'Control+v');
    await expect(overlay.field('Body')).toBeFocused();
    await page.keyboard.type(' three.');
    if (mode === 'Draft') {
      await overlay.toolbar.getByRole('button', { name: /^Review/ }).click();
      await expect(overlay.panel('draft').getByRole('listitem').first()).toContainText('Explain');
      await button(overlay.panel('draft'), 'Publish').click();
      await button(overlay.panel('draft'), 'Publish anyway').click();
    }
    await expect.poll(() => pupilsGet(request, 'equal parts. One two three.')).toBe(true);
  });
}

test('nobody is asked about different quiz answers, or about a choice added straight after typing', async ({
  page,
  overlay,
  visitor,
  stored,
}) => {
  const colleague = overlayOf(visitor);
  await overlay.open(LESSON);
  await colleague.open(LESSON, 'designer');
  for (const view of [overlay, colleague]) {
    await view.site.getByText('Where are you after two?').click();
    await view.view('Settings');
  }

  await overlay.field('Answer').first().focus();
  await colleague.field('Answer').nth(1).fill('two sixths');
  await colleague.saved();
  await overlay.field('Answer').first().fill('one sixth');
  await button(overlay.properties, 'Add Choice').click();
  await expect(overlay.field('Answer').nth(3)).toBeFocused();
  await page.keyboard.type('none');
  await overlay.saved();

  const { choices } = (await stored.node('fractions-quiz', 'n3')).settings;
  expect(choices.map(({ label }) => label)).toEqual(['one sixth', 'two sixths', '6/2', 'none']);
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
});

test('a hidden section stays hidden and shared when it is copied or moved, and asks before its content leaves', async ({
  page,
  overlay,
  demo,
  request,
  stored,
}) => {
  const update = (id, values) =>
    demo.db.updateTable('assets').set(values).where('id', '=', id).execute();
  await update('fractions-plan', { status_id: 2 });
  await update('about', { section_ids: ['fractions-plan'] });
  await overlay.open(LESSON, 'designer');
  const sections = async () => {
    await overlay.saved();
    const { section_ids } = await stored.asset('fractions');
    const rows = await Promise.all(section_ids.map(stored.asset));
    return rows
      .filter(({ status_id }) => status_id === 2)
      .map(({ id, title }) => [title, id === 'fractions-plan']);
  };

  await overlay.site.getByText('Warm up').click();
  await expect(overlay.field('Title')).toBeFocused();
  await page.keyboard.press('Control+x');
  await overlay.idle();
  await expect(overlay.site.getByText('Warm up')).toBeVisible();

  await selectPlan(page, overlay);
  await overlay.properties.getByRole('tab', { selected: true }).focus();
  await page.keyboard.press('Control+x');
  await expect(overlay.site.getByText('Warm up')).toHaveCount(0);
  await page.keyboard.press('Control+v');
  await expect(overlay.site.getByText('Warm up')).toHaveCount(1);
  expect(await sections()).toEqual([['Plan', true]]);

  await page.keyboard.press('Control+v');
  await expect(overlay.site.getByText('Warm up')).toHaveCount(2);
  await page.keyboard.press('Control+d');
  await expect(overlay.site.getByText('Warm up')).toHaveCount(3);
  expect(await sections()).toEqual([
    ['Plan', true],
    ['Plan', false],
    ['Plan (copy)', false],
  ]);
  await overlay.press('Undo');
  expect(await sections()).toHaveLength(2);

  const question = page.getByRole('alertdialog', { name: 'Show this to pupils?' });
  await overlay.site.getByText('Warm up').first().click();
  await moveTo(page, 'Explain');
  await expect(question).toContainText('It comes from "Plan", which is hidden from pupils.');
  await button(question, 'Cancel').click();
  await overlay.saved();
  expect(await pupilsGet(request, 'Warm up')).toBe(false);

  await moveTo(page, 'Explain');
  await button(question, 'Put it here').click();
  await overlay.saved();
  expect(await pupilsGet(request, 'Warm up')).toBe(true);

  await moveTo(page, 'Root');
  await overlay.saved();
  await expect(overlay.properties).toContainText('Root');
  await expect(overlay.site.locator('[data-section-id]').last()).not.toContainText('Warm up');
});

test('Publish says when a change is in a removed section, or on a Deleted page', async ({
  page,
  overlay,
  demo,
}) => {
  await keepNoDrafts(page);
  await overlay.open(LESSON);
  await overlay.switchTo('Draft');
  await overlay.site.getByText('Warm up').click();
  await overlay.field('Title').fill('Limber up');
  await overlay.site.getByText('Words to know').click();
  await overlay.field('Text').fill('New words');
  await overlay.press('Review 2 changes');
  await demo.db
    .updateTable('assets')
    .set({ status_id: 5, section_ids: ['fractions-words'] })
    .where('id', '=', 'fractions')
    .execute();

  const review = overlay.panel('draft');
  await button(review, 'Publish').click();
  await expect(review).toContainText('This section has been removed from its page.');
  await expect(review).toContainText(
    'Its page, "Fractions on a number line", has been set to Deleted.',
  );
  await expect(button(review, 'Publish anyway')).toBeVisible();
});
