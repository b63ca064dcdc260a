// The main jobs, without a pointer. Building a lesson is done that way in build-lesson.spec.ts.

import { button } from '../support/controls.ts';
import { keyboardOf } from '../support/keyboard.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';

test('edit, comment, reuse, theme, create and publish a draft by keyboard', async ({
  page,
  overlay,
  stored,
}) => {
  const keys = keyboardOf(page);
  const { panel, site, toasts } = overlay;
  await overlay.open(LESSON, 'admin');

  await keys.command('Warm up');
  await keys.retype(overlay.field('Title'), 'Limber up');
  await keys.command('Page Comments');
  await keys.retype(panel('page-comments').getByRole('textbox'), 'Is this right?');
  await page.keyboard.press('Control+Enter');
  await expect(panel('page-comments').getByRole('listitem')).toContainText('Is this right?');

  await keys.command('Search Subtrees');
  await keys.retype(panel('search-subtrees').getByRole('searchbox'), 'fractions');
  await keys.press(button(panel('search-subtrees'), 'Import').first());
  await expect(panel('search-subtrees')).toContainText('Import Successful!');

  await keys.command('Current Page');
  await keys.press(button(panel('page'), 'Theme'));
  await keys.press(button(page, 'Attach Autumn leaves'));
  await expect
    .poll(async () => (await stored.asset('fractions')).theme_id)
    .toBe('theme-autumn-leaves');

  await keys.command('App Families');
  await keys.press(button(page, 'New Family'));
  await keys.retype(page.getByLabel('Family Name'), 'Spring apps');
  await page.keyboard.press('Enter');
  await expect(toasts).toContainText('Created the app family.');

  await keys.command('Switch to Draft');
  await expect(overlay.toolbar.getByRole('button', { name: 'Mode: Draft, ' })).toBeVisible();
  await keys.command('Limber up');
  await keys.retype(overlay.field('Title'), 'Drafted');
  await expect(site.getByText('Drafted')).toBeVisible();
  await keys.press(button(overlay.toolbar, 'Review 1 change'));
  await keys.press(button(page, 'Publish'));
  await keys.press(button(page, 'Publish now'));
  await expect(toasts).toContainText('is published.');
});

test('preview, check and ask for access by keyboard', async ({ page, overlay }) => {
  const keys = keyboardOf(page);
  const tools = overlay.panel('preview');
  await overlay.open(LESSON, 'newcomer');

  await keys.command('Add Sections');
  await keys.retype(page.getByRole('searchbox', { name: 'Search components' }), 'hero');
  await keys.press(button(page, 'Preview Hero here'));
  await keys.press(button(tools, 'Next'));
  await expect(overlay.site.getByText('Look up tonight')).toBeVisible();
  await keys.press(tools.getByRole('tab', { name: 'Component' }), 'End');
  await keys.press(button(tools, 'Check page'));
  await keys.press(tools.getByRole('button', { name: /^Heading levels/ }).first());

  await keys.command('Edit');
  await keys.press(button(overlay.properties, 'Request Access'));
  await keys.press(button(overlay.panel('request-access'), 'Request Access'));
  await expect(overlay.panel('request-access')).toContainText('Request Sent');
});
