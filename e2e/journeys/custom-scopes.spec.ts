import { copiedBy } from '../support/clipboard.ts';
import { expect, test } from '../support/test.ts';

test('a custom scope is checked, reaches the page without a reload, and is switched off and removed', async ({
  page,
  overlay,
  stored,
  visitor,
  context,
}) => {
  await overlay.open('/lesson/fractions');
  await overlay.site.getByText('Warm up').click();
  await overlay.field('Title').fill('Next: {{next.0.title}}.');
  await overlay.press('Page Data (Scopes)');
  await test.step('the viewer finds a scope, shows it and copies from it', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const viewer = overlay.panel('scopes');
    await expect(viewer).toContainText('Available on /lesson/fractions');
    await viewer.getByRole('searchbox').fill('username');
    await expect(viewer.getByRole('listitem')).toHaveText([/^user/]);
    await viewer.getByRole('button', { name: 'View user' }).click();
    await expect(viewer.getByRole('figure')).toContainText('"username": "editor"');
    for (const [name, copied] of [
      ['Copy scope name', /^user$/],
      ['Copy data', /"username": "editor"/],
      ['Copy id', /^editor$/],
    ]) {
      await viewer.getByRole('button', { name: 'Copy from user' }).click();
      expect(await copiedBy(page, () => page.getByRole('menuitem', { name }).click())).toMatch(
        copied,
      );
    }
  });

  await overlay.panel('scopes').getByRole('button', { name: 'Custom Scopes' }).click();
  const panel = overlay.panel('edit-page-data');
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  const key = panel.getByRole('textbox', { name: 'Custom key' });
  const title = overlay.site.getByText(/^Next:/);

  await press('Add Scope');
  await panel.getByLabel('Endpoint').selectOption('Children of an asset');
  await key.fill('asset');
  await press('Save');
  await expect(panel.getByRole('alert')).toHaveText([
    'Custom field must be unique',
    'Asset is required.',
  ]);

  await panel.getByRole('button', { name: 'Close' }).click();
  await page
    .getByRole('alertdialog', { name: 'Discard your changes?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await panel.getByLabel('Endpoint').selectOption('Asset search');
  await key.fill('next');
  await panel.getByRole('textbox', { name: 'Words' }).fill('lemonade');
  await press('Save');
  await expect(title).toHaveText('Next: Ratios you can taste.');

  await press('Edit next');
  await panel.getByRole('textbox', { name: 'Words' }).fill('lamp');
  await panel.getByRole('switch', { name: 'Await' }).check();
  await press('Save');
  await expect(title).toHaveText('Next: Why the Moon changes shape.');
  await overlay.saved();
  expect((await stored.asset('fractions')).extended_data.settings).toMatchObject({
    cover: 'fractions',
    scopes: [
      { type: 'search', values: { custom: 'next', text: 'lamp', await: true, enabled: true } },
    ],
  });
  await visitor.goto('/lesson/fractions');
  await expect(visitor.getByText('Next: Why the Moon changes shape.')).toBeVisible();

  const reread = page.waitForRequest(/scope_data\/search\?text=lamp/);
  await press('Clear cached data');
  await reread;

  await press('Edit next');
  await panel.getByRole('switch', { name: 'Enabled' }).uncheck();
  await press('Save');
  await expect(title).toHaveText('Next: .');
  await press('Remove next');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(panel).toContainText('No custom scopes of its own yet.');
});
