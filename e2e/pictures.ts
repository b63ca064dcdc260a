import sharp from 'sharp';
import { deafen, setAsColleague } from './support/colleague.ts';
import { button, textbox } from './support/controls.ts';
import { expect, test } from './support/test.ts';

const LESSON = '/lesson/fractions';
const HEADING = { asset: 'fractions-explain', node: 'n2', path: ['text', 'text'] };
const COUNT = 'Count the jumps, not the marks';

const open = (page, key, props?) =>
  page.evaluate(([name, given]) => window.Acetate.open(name, given), [key, props]);

/** By the name of its file, what to do before each picture is taken. */
const SCENES = {
  async editing({ overlay }) {
    await overlay.site.getByText('A line from 0 to 1 has six').click();
  },
  async outline({ overlay }) {
    await overlay.press('Outline');
  },
  async writing({ overlay, page }) {
    await overlay.open('/lesson/shadows');
    await button(page, 'Start writing').click();
    await expect(page.locator('.tiptap')).toBeFocused();
    await page.keyboard.type('Stand a stick in the sun, and mark where its shadow ends.\n/');
  },
  async conflict({ overlay, page, request }) {
    await deafen(page);
    await overlay.open(LESSON);
    await overlay.site.getByText(COUNT).click();
    await setAsColleague(request, { ...HEADING, from: COUNT, to: 'Count the hops, not the marks' });
    await overlay.field('Text').fill('Count the leaps, not the marks');
    await expect(button(page, 'Keep mine')).toBeVisible();
  },
  async draft({ overlay }) {
    await overlay.switchTo('Spring term: fractions');
    await overlay.toolbar.getByRole('button', { name: /^Review/ }).click();
  },
  async history({ overlay, request }) {
    await setAsColleague(request, { ...HEADING, from: COUNT, to: 'Count the hops, not the marks' });
    await overlay.press('Page History');
  },
  async curriculum({ overlay }) {
    await overlay.press('Curriculum');
  },
  async replace({ overlay }) {
    await overlay.press('Find and Replace');
    const panel = overlay.panel('find');
    await panel.getByRole('searchbox').fill('frog');
    await panel.getByRole('radio', { name: 'Replace' }).check();
    await textbox(panel, 'Replace with').fill('toad');
    await panel.getByRole('button', { name: /^A frog/ }).click();
  },
  async media({ overlay, page, demo }) {
    const pictures = demo.db.selectFrom('assets').select('id').where('id', 'like', 'media-%');
    const { id } = await pictures.orderBy('position').executeTakeFirst();
    await overlay.open('/lesson/water-cycle');
    await open(page, 'media-item', { id });
  },
  async theme({ overlay, page }) {
    await overlay.open(LESSON, 'designer');
    await open(page, 'theme-edit', { id: 'theme-daylight' });
  },
  async preview({ overlay }) {
    await overlay.switchTo('Preview');
    await overlay.site.getByText(COUNT).click();
    await overlay.press('Preview and Check');
    await button(overlay.panel('preview'), 'Next').click();
  },
  async import({ overlay }) {
    await overlay.press('Import');
    const buffer = Buffer.from('# Thirds\n\nFold a strip into three. Each part is $\\frac{1}{3}$.');
    const panel = overlay.panel('import');
    await panel
      .locator('[type=file]')
      .setInputFiles({ name: 'Thirds.md', mimeType: 'text/markdown', buffer });
    await button(panel, 'Import').click();
    await expect(overlay.site.getByRole('heading', { level: 1 })).toHaveText('Thirds');
  },
};

for (const [name, setScene] of Object.entries(SCENES)) {
  test(name, async ({ page, overlay, request, demo }) => {
    await overlay.open(LESSON);
    await setScene({ page, overlay, request, demo });
    if (name !== 'conflict') await overlay.idle();
    for (const image of await page.locator('[data-panel] img').all())
      await expect(image).toHaveJSProperty('complete', true);
    // On the toolbar's edge, the pointer lights up nothing.
    await page.mouse.move(640, 785);
    const picture = await page.screenshot({ animations: 'disabled' });
    await sharp(picture).png({ palette: true }).toFile(`docs/images/${name}.png`);
  });
}
