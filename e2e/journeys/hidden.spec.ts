import { button, textbox } from '../support/controls.ts';
import { expect, test } from '../support/test.ts';

test('what pupils do not get is marked in each view, and taking more from them asks first', async ({
  page,
  overlay,
  demo,
  stored,
  request,
}) => {
  test.slow();
  const change = (id, values) =>
    demo.db.updateTable('assets').set(values).where('id', '=', id).execute();
  const open = async (key, props?) => {
    await page.evaluate(([name, given]) => window.Acetate.open(name, given), [key, props]);
    return overlay.panel(key);
  };
  const marked = (scope, why) => scope.getByRole('img', { name: `Hidden from pupils: ${why}` });
  const question = page.getByRole('alertdialog');
  await change('fractions-plan', { status_id: 2 });
  await overlay.open('/lesson/fractions');

  await test.step('a hidden section', async () => {
    await expect(marked(page, 'it is not Active')).toBeVisible();
    await expect(marked(await open('outline'), 'it is not Active')).toBeVisible();
    await expect(marked(await open('page-section'), 'it is not Active')).toBeVisible();
    await expect(marked(await open('page-components'), 'it is not Active')).toBeVisible();
  });

  await test.step('a page after its last day, until that is undone', async () => {
    const dates = await open('edit-asset-public');
    await textbox(dates, 'Available until').fill('2020-01-01');
    await button(dates, 'Save').click();
    await expect(question).toContainText('Links to it will stop working on');
    await button(question, 'Hide').click();
    await expect(marked(overlay.toolbar, 'its last day was 2020-01-01')).toBeVisible();
    await (await open('sitemap')).getByRole('searchbox').fill('number line');
    await expect(marked(overlay.panel('sitemap'), 'its last day was')).toBeVisible();
    await overlay.press('Undo');
    await expect(overlay.toolbar.getByRole('img', { name: 'Active' })).toBeVisible();
  });

  await test.step('a no leaves the form as it is', async () => {
    const groups = await open('edit-asset-media-groups');
    await button(groups, 'Remove all').click();
    await button(groups, 'Save').click();
    await expect(question).toContainText('Pupils will no longer get "Fractions');
    await button(question, 'Cancel').click();
    await expect(groups.getByRole('checkbox', { checked: true })).toHaveCount(0);
    expect((await stored.asset('fractions')).media_group_ids).not.toEqual([]);
    await button(groups, 'Save').click();
    await button(question, 'Take it out').click();
    await expect(marked(overlay.toolbar, 'it is in no media group')).toBeVisible();
    await overlay.saved();
    expect((await request.get('/v1/composed_page?path=/lesson/fractions')).status()).toBe(404);
  });

  await test.step("a scope's list, on the page and in the viewer", async () => {
    await overlay.open('/pages/grade-3');
    await expect(page.getByRole('img', { name: /^Fractions.*Hidden from pupils/ })).toBeVisible();
    // As a host would draw a list whose items lead nowhere.
    await overlay.site.getByRole('link', { name: /^Fractions/ }).evaluate((link) => {
      link.parentElement.replaceChildren(link.textContent);
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.getByRole('img', { name: /^Fractions.*Hidden from pupils/ })).toBeVisible();
    const scopes = await open('scopes');
    await expect(scopes.getByRole('list', { name: /^Hidden from pupils/ })).toContainText(
      'Fractions',
    );
  });

  await test.step('a search', async () => {
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill('number line');
    await expect(page.getByRole('option', { name: /Fractions.*Hidden from pupils/ })).toBeVisible();
    await button(page.getByRole('dialog'), 'Close').click();
    const sitemap = await open('sitemap');
    await sitemap.getByRole('searchbox').fill('moon');
    await sitemap.getByRole('button', { name: /moon/i }).first().click();
    await button(sitemap, 'Link Existing').click();
    await sitemap.getByRole('searchbox').fill('number line');
    await expect(
      marked(sitemap.getByRole('list', { name: 'Assets' }), 'it is in no'),
    ).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('a revert that shows the page again', async () => {
    const versions = await open('asset-versions', { id: 'fractions' });
    await button(versions, 'View / Revert Changes').nth(1).click();
    await button(page.getByRole('dialog', { name: /^Version/ }), 'Revert').click();
    await expect(question).toContainText('Pupils will get "Fractions');
    await button(question, 'Revert').click();
    await expect(overlay.toasts).toContainText('Reverted');
    await expect(page.getByRole('img', { name: /^Fractions.*Hidden from pupils/ })).toHaveCount(0);
  });

  await test.step('hiding Root', async () => {
    const hub = await open('edit-asset', { id: 'root' });
    await button(hub, 'Status: Active').click();
    await page.getByRole('menuitem', { name: 'Deleted' }).click();
    await expect(question).toContainText('every page of the app');
    await button(question, 'Cancel').click();
    await expect(button(hub, 'Status: Active')).toBeVisible();
  });

  await test.step('a template in use, in Draft', async () => {
    await overlay.startDraft();
    const hub = await open('edit-asset', { id: 'lesson-template' });
    await button(hub, 'Status: Active').click();
    await page.getByRole('menuitem', { name: 'Deleted' }).click();
    await expect(question).toContainText(/Once you publish.* \d+ pages that this template draws/);
  });
});
