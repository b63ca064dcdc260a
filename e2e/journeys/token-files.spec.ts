import { readFile } from 'node:fs/promises';
import { expect, test } from '../support/test.ts';

const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const ink = (value) => ({ chalk: { ink: { type: 'color', value } } });
const SETS = {
  core: { coal: { type: 'color', value: '#123456' } },
  day: ink('{coal}'),
  night: ink('#eeeeee'),
};

test('a designer previews token files, imports them, and reads an export back', async ({
  page,
  overlay,
  demo,
}) => {
  // A name must not choose the folder or the kind of the exported file.
  const name = '../Día "1"\\..\\*/ x.exe\u202e';
  await demo.db.updateTable('themes').set({ name }).where('id', '=', 'theme-daylight').execute();
  await overlay.open('/lesson/fractions', 'designer');
  await page.evaluate(() => Acetate.open('theme-edit', { id: 'theme-daylight' }));
  const dialog = page.getByRole('dialog', { name: 'Import tokens' });
  async function choose(name) {
    await page.getByRole('button', { name: 'Import and export' }).click();
    await page.getByRole('menuitem', { name }).click();
  }
  const inkOnPage = () =>
    overlay.site
      .locator('[data-node-id]')
      .first()
      .evaluate((node) => getComputedStyle(node).getPropertyValue('--chalk-ink'));

  await choose('Import tokens');
  await dialog
    .getByLabel('Token files')
    .setInputFiles([fileOf('studio.json', JSON.stringify(SETS)), fileOf('bad.json', '{"a"')]);
  const problems = dialog.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText('bad.json: Line 1');
  await expect(problems).toContainText('same name');
  await dialog.getByRole('switch', { name: 'night' }).uncheck();
  await dialog.getByRole('button', { name: 'Remove bad.json' }).click();
  await expect(dialog).toBeFocused();
  await expect(problems).toHaveCount(0);
  await expect(dialog.getByRole('list', { name: 'Added' })).toContainText('$chalk-ink');
  expect(await inkOnPage()).toBe('');
  await dialog.getByRole('button', { name: 'Import 2 tokens' }).click();
  await expect.poll(inkOnPage).toBe('#123456');

  await test.step('two files of one name are both read', async () => {
    await choose('Import tokens');
    const files = [{ slate: { type: 'color', value: '#1a5fb4' } }, ink('{slate}')];
    await dialog
      .getByLabel('Token files')
      .setInputFiles(files.map((tokens) => fileOf('colors.json', JSON.stringify(tokens))));
    await expect(dialog.getByRole('list', { name: 'Files' }).getByRole('listitem')).toHaveText([
      'colors.json',
      'colors (2).json',
    ]);
    await dialog.getByRole('button', { name: 'Import 2 tokens' }).click();
    await expect.poll(inkOnPage).toBe('#1a5fb4');
  });

  for (const format of ['DTCG', 'CSS']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      choose(`Export as ${format}`),
    ]);
    expect(download.suggestedFilename()).toMatch(/^día-1-x-exe\.(tokens\.json|css)$/);
    const text = await readFile(await download.path(), 'utf8');
    expect(text).toContain('chalk-ink');
    await choose('Import tokens');
    await dialog
      .getByLabel('Token files')
      .setInputFiles(fileOf(download.suggestedFilename(), text));
    await expect(dialog.getByRole('status')).toHaveText(
      /^0 added, 0 changed, \d+ left alone, 0 to/,
    );
    await dialog.getByRole('button', { name: 'Cancel' }).click();
  }
});
