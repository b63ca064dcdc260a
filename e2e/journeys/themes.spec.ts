import { carryRow } from '../support/carry-row.ts';
import { copiedBy } from '../support/clipboard.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const [DAYLIGHT_TINT, DAYLIGHT_PRIMARY] = ['rgb(255, 232, 194)', 'rgb(23, 64, 94)'];

const expectLook = async (page, tint, primary) => {
  await expect(page.locator('.hero')).toHaveCSS('background-color', tint);
  await expect(page.locator('.site-header')).toHaveCSS('background-color', primary);
};

function editorOf(overlay) {
  const panel = overlay.panel('theme-edit');
  const field = (name) => panel.getByRole('textbox', { name, exact: true });
  return {
    panel,
    name: (token) => field(`Name of ${token}`),
    value: (token) => field(`Value of ${token}`),
    names: () =>
      panel
        .getByRole('textbox', { name: /^Name of/ })
        .evaluateAll((inputs) => inputs.map(({ value }) => value)),
    press: (name) => panel.getByRole('button', { name, exact: true }).click(),
    tab: (name) => panel.getByRole('tab', { name }).click(),
  };
}

async function openDaylight(overlay) {
  await overlay.open(LESSON, 'designer');
  await overlay.press('App Themes');
  await overlay
    .panel('themes')
    .getByRole('listitem', { name: 'Root Page' })
    .getByRole('button', { name: 'Edit theme' })
    .click();
  return editorOf(overlay);
}

test('a designer re-themes the app while looking at it, and gets the old look back', async ({
  page,
  overlay,
  visitor,
}) => {
  await overlay.open(LESSON, 'designer');
  const ownLook = () =>
    overlay.toolbar.evaluate((toolbar) => {
      const { backgroundColor, color, fontFamily, borderRadius } = getComputedStyle(toolbar);
      return [backgroundColor, color, fontFamily, borderRadius];
    });
  const before = await ownLook();
  const editor = editorOf(overlay);
  const selector = overlay.panel('theme-select');
  const details = overlay.panel('theme-details');
  const act = (level, action) =>
    overlay
      .panel('themes')
      .getByRole('listitem', { name: level, exact: true })
      .getByRole('button', { name: action })
      .click();
  const backTo = (title) =>
    page
      .getByRole('navigation', { name: 'Panels on the right' })
      .getByRole('button', { name: title, exact: true })
      .click();
  const pupilSees = async (path, ...look) => {
    await overlay.saved();
    await visitor.goto(path);
    await expectLook(visitor, ...look);
  };

  await test.step('duplicate a theme, and change it with live preview on three routes', async () => {
    await overlay.press('App Themes');
    await act('Root Page', 'Change theme');
    await selector.getByRole('button', { name: 'Options for Daylight' }).click();
    await page.getByRole('menuitem', { name: 'Duplicate' }).click();
    await details.getByRole('textbox', { name: 'Name' }).fill('Aubergine');
    await details.getByRole('button', { name: 'Create' }).dblclick();
    await expect(editor.panel).toContainText('Edit Theme / Aubergine');
    await editor.value('$brand-primary').fill('#400040');
    await editor.value('$brand-tint').fill('#eeddff');

    await overlay.interact();
    for (const link of ['Science', 'Pricing']) {
      await expectLook(page, 'rgb(238, 221, 255)', 'rgb(64, 0, 64)');
      await overlay.site.getByRole('link', { name: link }).click();
      await expect(overlay.toolbar).toContainText(link);
    }
    await expectLook(page, 'rgb(238, 221, 255)', 'rgb(64, 0, 64)');
    await editor.press('Save');
    await expect(overlay.toasts).toContainText('Saved Aubergine.');
    await pupilSees(LESSON, DAYLIGHT_TINT, DAYLIGHT_PRIMARY);
  });

  await test.step('attach it at root, and override one token at page level', async () => {
    await backTo('Theme');
    await selector.getByRole('button', { name: 'Attach Aubergine' }).click();
    await expect(selector.getByRole('listitem', { name: 'Aubergine' })).toContainText(
      /on 1 page.*Active/,
    );
    await backTo('App Themes');
    await page.evaluate(() => history.go(-2));
    await act('Page', 'Change theme');
    await expect(selector).toContainText('No theme selected');

    await selector.getByRole('button', { name: 'New Theme' }).click();
    await details.getByRole('textbox', { name: 'Name' }).fill('A mint hero');
    await details.getByRole('combobox', { name: 'Type' }).selectOption('Subject');
    await details.getByRole('button', { name: 'Create' }).click();
    await editor.press('Save');
    await expect(editor.panel.getByRole('alert')).toHaveText(
      'There are no tokens, so nothing was saved.',
    );
    await editor.press('Add $brand-tint');
    await editor.value('$brand-tint').fill('#ccffdd');
    await editor.press('Save');
    await expect(overlay.toasts).toContainText('Saved A mint hero.');
    await backTo('Theme');
    await selector.getByRole('button', { name: 'Attach A mint hero' }).click();
    await expect(selector.getByRole('heading', { level: 3 })).toContainText('A mint hero');
  });

  await pupilSees(LESSON, 'rgb(204, 255, 221)', 'rgb(64, 0, 64)');
  await pupilSees('/pricing', 'rgb(238, 221, 255)', 'rgb(64, 0, 64)');
  expect(await ownLook()).toEqual(before);

  await backTo('App Themes');
  for (const level of ['Page', 'Root Page']) {
    await act(level, 'Remove theme');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
    await expect(
      overlay.panel('themes').getByRole('listitem', { name: level, exact: true }),
    ).toContainText('No Theme');
  }
  await expectLook(page, DAYLIGHT_TINT, DAYLIGHT_PRIMARY);
  await pupilSees(LESSON, DAYLIGHT_TINT, DAYLIGHT_PRIMARY);
});

test('a theme is found, tried, renamed and traced; a failed attach changes nothing', async ({
  page,
  overlay,
  faults,
  stored,
}) => {
  await overlay.open('/search', 'designer');
  await overlay.press('App Themes');
  await expect(
    overlay.panel('themes').getByRole('listitem', { name: 'Page', exact: true }),
  ).toContainText(/^No Page/);
  for (const [name, actions] of [
    ['Root Page', 4],
    ['Template', 2],
    ['Page', 1],
  ])
    await expect(
      overlay.panel('themes').getByRole('listitem', { name, exact: true }).getByRole('button'),
    ).toHaveCount(actions);

  await overlay.open('/lesson/ratios', 'designer');
  await page.evaluate(() => window.Acetate.open('page-theme-select'));
  const selector = overlay.panel('page-theme-select');
  const rows = selector.getByRole('listitem');
  await expect(rows).toHaveCount(15);
  await selector.getByRole('button', { name: 'Page 2' }).click();
  await expect(rows).toHaveCount(2);
  await selector.getByRole('searchbox', { name: 'Filter themes ...' }).fill('ACCESS');
  await expect(rows).toHaveText([/^Easy reading/, /^High contrast/]);

  await selector.getByRole('button', { name: 'Try High contrast' }).click();
  await expect(page.locator('.hero')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  faults.fail('/v1/edits');
  await selector.getByRole('button', { name: 'Attach High contrast' }).click();
  await expect(overlay.toasts).toContainText('The theme was not attached.');
  await selector.getByRole('button', { name: 'Stop trying' }).click();
  await expect(page.locator('.hero')).toHaveCSS('background-color', 'rgb(217, 240, 234)');
  expect((await stored.asset('ratios')).theme_id).toBeNull();

  await selector.getByRole('button', { name: 'Edit High contrast' }).click();
  await expect(overlay.panel('theme-edit')).toContainText(
    'Edit Theme / High contrasttheme-high-contrast',
  );
  await page.keyboard.press('Escape');

  await selector.getByRole('button', { name: 'Options for Easy reading' }).click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await overlay.panel('theme-details').getByRole('textbox', { name: 'Name' }).fill('slate ');
  await expect(overlay.panel('theme-details')).toContainText('The name Slate is in use already.');
  await overlay
    .panel('theme-details')
    .getByRole('textbox', { name: 'Name' })
    .fill('Easy on the eye at night');
  await page.keyboard.press('Enter');
  await expect(selector.getByRole('listitem', { name: 'Easy on the eye' })).toBeVisible();

  await selector.getByRole('button', { name: 'Attach Easy on the eye at night' }).click();

  await overlay.press('App Themes');
  const level = (name) => overlay.panel('themes').getByRole('listitem', { name, exact: true });
  await expect(level('Page')).toHaveText('Page ratiosEasy on the eye at');
  await expect(level('Template')).toHaveText('Template lessonNo Theme');
  await level('Template').getByRole('button', { name: 'Info' }).click();
  await expect(page.getByRole('dialog')).toContainText(/overrides.*root and landing/i);
  await page.keyboard.press('Escape');
  await level('Page').getByRole('button', { name: 'Remove theme' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await overlay.site.getByRole('link', { name: 'Finding the main idea' }).click();
  const radius = overlay.panel('themes').getByRole('listitem').filter({ hasText: '$card-radius' });
  await expect(radius).toHaveText(
    '$card-radius6pxLandingoverrides Root: 16pxoverrides Default: 16px',
  );
  await radius.getByRole('button').click();
  await expect(overlay.toasts).toContainText('1 component uses $card-radius on this page.');
  await expect(page.locator('.token-use')).toHaveCount(1);

  const signIn = await page.request.post('/demo/sign-in', { data: { user: 'designer' } });
  await page.evaluate(
    async ({ token }) => {
      const operations = { attachTheme: false, updateTheme: false };
      await window.Acetate.init({ getToken: () => token, operations });
      window.Acetate.open('page-theme-select');
    },
    await signIn.json(),
  );
  await expect(selector.getByRole('button', { name: 'New Theme' })).toBeEnabled();
  await selector.getByRole('button', { name: 'Options for Daylight' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Duplicate', 'Used On']);
});

test('the token editor flags, renames, reorders, resolves duplicates and goes back', async ({
  page,
  overlay,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2025-03-01');
  const editor = await openDaylight(overlay);
  const { panel } = editor;
  await expect(
    panel.getByRole('note').filter({ hasText: 'Updates and new features' }),
  ).toHaveAttribute('data-tone', 'success');
  await expect(panel.getByRole('tab', { name: /^Duplicate/ }).getByText('0')).toHaveAttribute(
    'data-tone',
    'neutral',
  );
  await expect(panel).toContainText(/Active Tokens.*Preset Tokens/);
  const copied = await copiedBy(page, () => editor.press('Copy tokens'));
  expect(JSON.parse(copied)).toContainEqual({
    tokenName: '$hero-background',
    tokenValue: '$brand-tint',
  });

  await test.step('all the values of a repeated name can be kept', async () => {
    await editor.press('Add Token');
    await expect(editor.name('$token-6')).toBeFocused();
    await page.keyboard.type('$card-radius');
    await page.keyboard.press('Tab');
    await expect(panel.getByRole('tab', { name: /^Duplicate/ }).getByText('1')).toHaveCSS(
      'color',
      'rgb(154, 74, 0)',
    );
    await editor.tab('Duplicate Tokens 1');
    await editor.press('Restore all');
    await editor.tab('Raw Editor');
    await expect(editor.value('$card-radius')).toHaveValue('16px');
    await expect(editor.value('$card-radius-1')).toHaveValue('16px');
    await expect(editor.value('$card-radius-2')).toHaveValue('');
    await editor.press('Discard');
  });

  await test.step('references, faults and contrast', async () => {
    await editor.name('$brand-tint').fill('');
    await page.keyboard.press('Tab');
    await expect(panel).toContainText('Not a token name');
    await editor.name('$').fill('wash');
    await page.keyboard.press('Tab');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Update references' }).click();
    await expect(editor.value('$hero-background')).toHaveValue('$wash');
    await editor.value('$wash').fill('$hero-background $gone');
    await expect(panel.getByText('Refers back to itself')).toHaveCount(2);
    await expect(panel).toContainText('$gone is missing');
    await panel.getByLabel('Pick $brand-primary').fill('#eeeeee');
    await editor.value('$wash').fill('#333');
    await expect(panel).toContainText('Contrast 1:1 with $hero-color');
    await editor.value('$wash').fill('red; }');
    await editor.press('Save');
    await expect(panel.getByRole('alert')).toContainText('$wash must be one CSS value');
    await editor.press('Discard');
    await expect(panel.getByRole('alert')).toHaveCount(0);
  });

  await test.step('duplicates block the structured editor', async () => {
    await editor.press('Add Token');
    await expect(editor.name('$token-6')).toBeFocused();
    await page.keyboard.type('$card-radius');
    await page.keyboard.press('Tab');
    await page.keyboard.type('2px');
    await panel.getByRole('searchbox').fill('cardz');
    await page.keyboard.press('Backspace');
    await expect(editor.name('$card-radius')).toHaveCount(2);
    await expect(panel.getByRole('searchbox')).toBeFocused();
    await editor.tab('Structured Editor');
    await expect(panel).toContainText('cannot be used until');
    await editor.tab('Duplicate Tokens 1');
    await expect(panel.getByRole('listitem').filter({ hasText: 'In effect' })).toContainText('2px');
    await editor.press('Keep 2px');
    await editor.tab('Structured Editor');
    await expect(panel.locator('legend')).toHaveText(['Hero', 'Card']);
    await expect(editor.name('$card-radius')).toHaveCount(0);
    await panel
      .getByRole('group', { name: 'Card' })
      .getByRole('textbox', { name: 'Background', exact: true })
      .fill('pink');
    await expect(page.locator('.card').first()).toHaveCSS('background-color', 'rgb(255, 192, 203)');
  });

  await editor.tab('Raw Editor');
  await editor.press('Sort tokens');
  await editor.press('Remove $hero-background');
  const drop = await carryRow(
    page,
    panel.getByRole('button', { name: 'Reorder $page-background' }),
    editor.name('$brand-accent'),
  );
  await expect(panel.getByRole('status')).toContainText('position 1 of 6');
  await drop();
  await expect
    .poll(editor.names)
    .toEqual([
      '$page-background',
      '$brand-accent',
      '$brand-primary',
      '$brand-tint',
      '$card-background',
      '$card-radius',
    ]);
  await page.keyboard.press('Escape');
  await page.getByRole('alertdialog', { name: 'Discard your changes?' }).waitFor();
  await page.keyboard.press('Escape');
  await panel.getByRole('button', { name: 'Save', exact: true }).press('Enter');
  await expect(overlay.toasts).toContainText('Saved Daylight.');

  await editor.press('Earlier saves');
  await panel.getByRole('button', { name: /^v1/ }).click();
  await expect(page.locator('.card').first()).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await editor.press('Raw data view');
  await expect(panel.getByRole('figure')).toContainText('"tokenName": "$hero-background"');
});

test("a theme of 5,000 tokens draws a page of rows, and a colleague's save is asked about", async ({
  page,
  overlay,
  demo,
}) => {
  const tokens = Array.from({ length: 5000 }, (_, index) => ({
    tokenName: `$step-${index}`,
    tokenValue: index % 10 ? `$step-${index - 1}` : 'red',
  }));
  const store = (version, changes = {}) =>
    demo.db
      .updateTable('themes')
      .set({
        version,
        json_data: JSON.stringify({
          tokens: [
            ...tokens.map((token) => ({
              ...token,
              tokenValue: changes[token.tokenName] ?? token.tokenValue,
            })),
            { tokenName: '$brand-tint', tokenValue: '$step-4999' },
            { tokenName: '$card-inexact', tokenValue: 'red' },
          ],
        }),
      })
      .where('id', '=', 'theme-daylight')
      .execute();
  await store(1);
  const editor = await openDaylight(overlay);
  await expect.poll(async () => (await editor.names()).length).toBe(40);
  await editor.panel.getByRole('searchbox').fill('step-4990 red');
  await editor.value('$step-4990').fill('lime');
  await expect(page.locator('.hero')).toHaveCSS('background-color', 'rgb(0, 255, 0)');

  await store(2, { '$step-0': 'teal', '$step-4990': 'pink' });
  await editor.press('Save');
  await page
    .getByRole('alertdialog', { name: 'Someone else saved this theme' })
    .getByRole('button', { name: 'Save mine' })
    .click();
  await expect(overlay.toasts).toContainText('Saved Daylight.');
  const { json_data } = await demo.db
    .selectFrom('themes')
    .select('json_data')
    .where('id', '=', 'theme-daylight')
    .executeTakeFirst();
  expect([0, 4990].map((index) => json_data.tokens[index].tokenValue)).toEqual(['teal', 'lime']);

  await editor.value('$step-4990').fill('blue');
  await store(4);
  await editor.press('Save');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click();
  await editor.press('Discard');
  await expect(page.locator('.hero')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  await expect.poll(editor.names).toEqual(['$step-4990']);

  await editor.tab('Structured Editor');
  await expect(editor.panel).toContainText("None of this theme's tokens belongs to a component.");
});
