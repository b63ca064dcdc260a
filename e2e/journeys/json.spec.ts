import { readFile } from 'node:fs/promises';
import { copiedBy } from '../support/clipboard.ts';
import { setAsColleague } from '../support/colleague.ts';
import { expect, test } from '../support/test.ts';

const CARD = { asset: 'fractions-plan', node: 'n3' };

test('extended data is checked, copied, downloaded and saved as its difference', async ({
  page,
  overlay,
  stored,
  request,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await setAsColleague(request, { ...CARD, path: ['extended_data'], to: { a: 1, b: 1 } });
  await overlay.open('/lesson/fractions');
  await overlay.site.getByText('Warm up').click();
  await overlay.view('Edit Extended Data');
  await overlay.properties.getByRole('button', { name: 'Edit JSON' }).click();
  const dialog = page.getByRole('dialog', { name: 'Edit Extended Data' });
  const json = dialog.getByRole('textbox', { name: 'JSON' });
  const button = (name) => dialog.getByRole('button', { name, exact: true });

  await expect(json).toBeFocused();
  await test.step('an Escape straight after the first change asks too', async () => {
    await json.evaluate(async (editor) => {
      editor.lastElementChild.append(' and more');
      // By now the editor has seen the change, and no other task has run.
      await Promise.resolve();
      const escapeKey = { key: 'Escape', bubbles: true, cancelable: true, composed: true };
      editor.dispatchEvent(new KeyboardEvent('keydown', escapeKey));
    });
    await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click();
    await expect(json).toBeFocused();
  });
  await page.keyboard.press('Control+f');
  await expect(dialog.getByRole('textbox', { name: 'Find' })).toBeFocused();
  await page.keyboard.press('Escape');
  await json.fill('{\n"a": 1\n"b": 1}');
  await expect(dialog.getByRole('alert')).toHaveText('Line 3, column 1: A comma is missing.');
  await expect(button('Save')).toBeDisabled();

  await json.fill('{}');
  await button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText('Nothing was saved');

  const text = '{"a": 2, "b": 1}';
  await json.fill(text);
  await page.keyboard.press('Escape');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click();
  expect(await copiedBy(page, () => button('Copy').click())).toBe(text);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button('Download JSON').click(),
  ]);
  expect(download.suggestedFilename()).toBe('brightpath.json');
  expect(await readFile(await download.path(), 'utf8')).toBe(text);

  await setAsColleague(request, { ...CARD, path: ['extended_data', 'b'], from: 1, to: 9 });
  await button('Save').click();
  const data = () =>
    expect.poll(async () => (await stored.node(CARD.asset, CARD.node)).extended_data);
  await data().toEqual({ a: 2, b: 9 });
  await overlay.press('Undo');
  await data().toEqual({ a: 1, b: 9 });

  await test.step('where no page names a product, a download is file.json', async () => {
    await page.goto('/nowhere');
    await expect(overlay.toolbar).toContainText('No page here');
    await page.evaluate(() => window.Acetate.open('edit-asset', { id: 'moon' }));
    await page.getByRole('button', { name: 'Options', exact: true }).click();
    await page.getByRole('menuitem', { name: 'View Data' }).click();
    const unnamed = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download JSON' }).click();
    expect((await unnamed).suggestedFilename()).toBe('file.json');
  });
});
