import { deafen, setAsColleague } from '../support/colleague.ts';
import { hold } from '../support/hold.ts';
import { expect, test } from '../support/test.ts';

const BODY = { asset: 'fractions-plan', node: 'n4', path: ['text', 'body'] };

test("a section's history reads well, shows an old version in place, and reverts", async ({
  page,
  overlay,
  stored,
  request,
}) => {
  await deafen(page);
  await overlay.open('/lesson/fractions');
  await overlay.site.getByText('Warm up').click();
  for (const title of ['Limber up', 'Limber up slowly']) {
    await overlay.field('Title').fill(title);
    await overlay.saved();
  }
  await page.keyboard.press('Control+d');
  await overlay.saved();

  const listed = await hold(page, '**/versions');
  await overlay.properties.getByRole('button', { name: 'Section history' }).click();
  const panel = overlay.panel('asset-versions');
  const entry = (name) => panel.getByRole('listitem', { name }).last();
  const view = (name) => entry(name).getByRole('button', { name: 'View / Revert Changes' }).click();
  const dialog = page.getByRole('dialog', { name: /^Version/ });
  const revert = dialog.getByRole('button', { name: 'Revert' });
  await expect(panel.getByRole('progressbar')).toBeVisible();
  listed.release();
  await expect(panel.getByRole('listitem')).toHaveText([
    /^v4 Content.*Demo Editor.*Current3 saves/,
    /^v1/,
    /^v0 Created/,
  ]);
  await expect(entry('v4').getByRole('button', { name: 'Updated', exact: true })).toBeVisible();
  await expect(entry('v4').getByRole('time')).toHaveText(/20\d\d/);

  await test.step('a burst tells its whole change, and cannot be reverted to while current', async () => {
    const read = await hold(page, '**/version/4');
    await view('v4');
    await expect(dialog.getByRole('progressbar')).toBeVisible();
    read.release();
    await expect(dialog.getByRole('list').first().getByRole('listitem')).toHaveText([
      /^Added Card/,
      /^Changed Card Title/,
    ]);
    await expect(revert).toBeDisabled();
    await expect(dialog).toContainText('This is the current version.');
    await expect(dialog.getByRole('checkbox', { name: 'All Fields' })).toBeChecked();
    for (const isChosen of [true, false]) {
      await dialog.getByRole('checkbox', { name: 'Content' }).click();
      await expect(dialog.getByRole('checkbox', { name: 'All Fields' })).toBeChecked({
        checked: !isChosen,
      });
    }
    await expect(dialog.getByRole('region', { name: /changed$/ })).toContainText(
      /Demo Editor · .*20\d\d/,
    );
    for (const [name, words] of [
      ['Version', '"affected_fields"'],
      ['Asset', '"id": "fractions-plan"'],
      ['Changed Fields', '"tree"'],
    ]) {
      await dialog.getByRole('radio', { name }).check();
      await expect(dialog.getByRole('figure', { name })).toContainText(words);
    }
    await page.keyboard.press('Escape');
  });

  await test.step('the first version cannot be reverted to', async () => {
    await view('v0');
    await expect(dialog).toContainText('Version 0 is the empty asset');
    await expect(revert).toBeDisabled();
    await page.keyboard.press('Escape');
  });

  await test.step('each save is within reach, and shows on the page with nothing saved', async () => {
    await panel.getByRole('button', { name: '3 saves' }).click();
    await view('v2');
    await expect(
      dialog.getByRole('region', { name: /^What reverting/ }).getByRole('deletion'),
    ).toHaveText(' slowly');
    await dialog.getByRole('button', { name: 'Show on page' }).click();
    await expect(overlay.site.getByText(/^Limber/)).toHaveText(['Limber up']);
    await panel.getByRole('button', { name: 'Back', exact: true }).click();
    await expect(overlay.site.getByText('Limber up slowly')).toHaveCount(2);
    expect((await stored.asset('fractions-plan')).version).toBe(4);
  });

  await test.step("a colleague's save stops the revert until it has been seen", async () => {
    await setAsColleague(request, {
      ...BODY,
      from: 'Where does three quarters land?',
      to: 'Their words',
    });
    await revert.click();
    await expect(overlay.toasts).toContainText('There was a problem reverting to this version.');
    await expect(dialog).toContainText('Compared with v5');
    const saved = await hold(page, '**/version/2/save');
    await revert.click();
    await expect(revert.locator('.spinner')).toBeVisible();
    saved.release();
  });

  await expect(entry('v6')).toContainText('Current');
  await expect(overlay.site.getByText(/^Limber/)).toHaveText(['Limber up']);

  await test.step('the toolbar undoes the revert, and redoes it', async () => {
    await overlay.idle();
    await overlay.press('Undo');
    await overlay.saved();
    await expect(overlay.site.getByText('Limber up slowly')).toHaveCount(2);
    expect((await stored.node(BODY.asset, BODY.node)).text.body).toBe('Their words');
    await overlay.press('Redo');
    await overlay.saved();
    await expect(overlay.site.getByText(/^Limber/)).toHaveText(['Limber up']);
  });

  await page.evaluate(() => window.Acetate.open('asset-versions'));
  const sections = panel.getByRole('list', { name: 'Histories of its sections' });
  await expect(sections.getByRole('listitem').first()).toContainText('Planv8');
  await sections.getByRole('button', { name: /^Quiz/ }).click();
  await expect(panel.getByRole('heading', { name: 'Quiz' })).toBeVisible();
});

test("a page's list of section histories keeps up with saves while it is open", async ({
  page,
  overlay,
}) => {
  await overlay.open('/lesson/fractions');
  await overlay.site.getByText('Warm up').click();
  await overlay.field('Title').fill('Limber up');
  await overlay.saved();
  await page.evaluate(() => window.Acetate.open('asset-versions'));
  const sections = page.getByRole('list', { name: 'Histories of its sections' });
  await expect(sections.getByRole('listitem').first()).toContainText('Planv2');
  await overlay.press('Undo');
  await expect(sections.getByRole('listitem').first()).toContainText('Planv3');

  // Another backend may keep no history of an asset.
  await page.route('**/v1/assets/*/versions', (route) =>
    route.fulfill({ json: { data: { results: [] } } }),
  );
  await sections.getByRole('button', { name: /^Quiz/ }).click();
  await expect(overlay.panel('asset-versions')).toContainText('No Versions');
});

test('the histories of more than 200 sections come in pages', async ({
  page,
  overlay,
  demo,
  stored,
}) => {
  const { position: _, ...section } = await stored.asset('fractions-plan');
  const version = await demo.db
    .selectFrom('asset_versions')
    .selectAll()
    .where('asset_id', '=', section.id)
    .where('version', '=', section.version)
    .executeTakeFirst();
  const ids = Array.from({ length: 201 }, (_, index) => `part-${index}`);
  await demo.db
    .insertInto('assets')
    .values(ids.map((id) => ({ ...section, id, title: id })))
    .execute();
  await demo.db
    .insertInto('asset_versions')
    .values(ids.map((asset_id) => ({ ...version, asset_id })))
    .execute();
  await demo.db.updateTable('assets').set({ section_ids: ids }).where('id', '=', 'about').execute();

  await overlay.open('/lesson/fractions');
  await page.evaluate(() => window.Acetate.open('asset-versions', { id: 'about' }));
  const group = page.getByRole('group', { name: 'Histories of its sections' });
  await expect(group).toContainText('Histories of its sections 201');
  await expect(group.getByRole('listitem')).toHaveCount(200);
  await group.getByRole('button', { name: 'Next page' }).click();
  await expect(group.getByRole('listitem')).toHaveText([/^part-200/]);
});
