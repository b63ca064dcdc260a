import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { docxOf, LESSON } from '../../src/overlay/features/import/testing/docx.ts';
import { fileOf } from '../support/files.ts';
import { expect, openHostileHost, test } from '../support/hostile-host.ts';
import { pasteHtml } from '../support/typing.ts';

const SAMPLES = new URL('../../src/overlay/shared/paste/testing/samples/', import.meta.url);
const sample = (name) => readFileSync(new URL(`${name}.html`, SAMPLES), 'utf8');
const png = await sharp({ create: { width: 480, height: 90, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();

test('files become pages in a draft under a strict policy, and the report stays', async ({
  page,
  overlay,
}) => {
  await openHostileHost(page, overlay);
  await overlay.press('Create');
  await overlay.panel('create').getByRole('button', { name: 'Import', exact: true }).click();
  const panel = overlay.panel('import');
  const start = panel.getByRole('button', { name: 'Import', exact: true });
  await start.click();
  await expect(panel.getByRole('alert')).toHaveText('Choose a Word, Markdown or HTML file.');
  await panel
    .getByLabel('Files')
    .setInputFiles([
      await fileOf('1 halves.docx', docxOf(LESSON, { 'word/media/a.png': png })),
      await fileOf('2 cut.docx', docxOf(LESSON).slice(0, 500)),
      await fileOf('3 money.md', '# Money\n\nIt costs $5 and $10, so $x^2$.'),
    ]);
  await start.click();

  await expect(overlay.site.getByRole('heading', { level: 1 })).toHaveText('Halves and quarters', {
    timeout: 20_000,
  });
  await expect(
    overlay.toolbar.getByRole('button', { name: 'Mode: Draft, Import of 3 files' }),
  ).toBeVisible();
  await expect(overlay.site.locator('math mfrac')).toHaveText(['12', '24']);
  await expect(overlay.site.locator('ol[type=a] li')).toHaveText(['A square', 'A triangle']);
  await expect(overlay.site.getByRole('img', { name: 'A bar in two halves' })).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await expect(overlay.site).not.toContainText('Answer: 9');
  expect(await page.evaluate(() => 'setImmediate' in window)).toBe(false);
  await overlay.idle();

  await page.reload();
  await expect(panel.getByRole('article', { name: '1 halves.docx' })).toContainText(
    'Hidden text was left out',
  );
  await expect(panel.getByRole('article', { name: '2 cut.docx' })).toContainText('It is damaged');
  await panel.getByRole('button', { name: 'Open Money' }).click();
  await expect(overlay.site.getByText('It costs $5 and $10, so').locator('msup')).toBeVisible();
});

test('a paste keeps maths and pictures, in a text and on the page, as one step', async ({
  page,
  overlay,
  visitor,
}) => {
  const picture = `<img alt="A teal bar" src="data:image/png;base64,${png.toString('base64')}">`;
  await openHostileHost(page, overlay);
  const { site } = overlay;
  const onPage = page.locator('body');

  await test.step('in a text, where it stands', async () => {
    await site.getByText('A frog sits').dblclick();
    const editor = page.getByRole('textbox', { name: 'Body, on the page' });
    await expect(editor).toBeFocused();
    await page.keyboard.press('Control+a');
    await pasteHtml(editor, sample('word-hidden-text'));
    await expect(overlay.toasts).toContainText('Hidden text was left out: “Answer: 9”');
    await page.keyboard.press('Enter');
    await pasteHtml(
      editor,
      `${sample('word-equation')}${picture}<img src="https://far.example/b.png">`,
    );
    await expect(overlay.toasts).toContainText('Pictures on other sites were left out');
    await overlay.saved();
    await visitor.goto('/lesson/fractions');
    await expect(visitor.getByText('Simplify').locator('mfrac')).toHaveText('68');
    await expect(visitor.getByRole('img', { name: 'A teal bar' })).toHaveAttribute(
      'src',
      /\/v1\/media\//,
    );
    await expect(visitor.getByText('What is half of 18?')).toHaveText('What is half of 18?');
  });

  await test.step('on the page', async () => {
    await overlay.properties.getByRole('tab', { selected: true }).focus();
    await pasteHtml(onPage, `<h3>Steps</h3>${sample('word-list-roman')}${picture}`);
    await expect(site.locator('h3.heading', { hasText: 'Steps' })).toBeVisible();
    await expect(site.locator('ol[type=i] li')).toHaveCount(4);
    await expect(site.getByRole('img', { name: 'A teal bar' })).toHaveCount(2);
    await overlay.saved();
    await overlay.press('Undo');
    await expect(site.locator('ol[type=i]')).toHaveCount(0);
    await expect(site.getByRole('img', { name: 'A teal bar' })).toHaveCount(1);
  });

  await test.step("a section's downloaded JSON", async () => {
    await site.getByText('Warm up').click();
    await overlay.properties.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Section Data' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download JSON' }).click();
    const json = readFileSync(await (await download).path(), 'utf8');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), json);
    await page.keyboard.press('Control+v');
    await expect(site.getByText('Warm up')).toHaveCount(2);
    await overlay.saved();
  });
});
