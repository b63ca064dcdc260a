import { photo, sample } from '../../src/server/testing/uploads.ts';
import { button } from '../support/controls.ts';
import { dropFiles, fileOf } from '../support/files.ts';
import { mediaOf, WATER } from '../support/media.ts';
import { expect, test } from '../support/test.ts';

test('the page check names what lacks alt text or captions, once @pointer', async ({
  page,
  overlay,
}) => {
  const tools = overlay.panel('preview');
  async function check() {
    await page.evaluate(() => window.Acetate.open('preview'));
    await tools.getByRole('tab', { name: 'Check' }).click();
    await tools.getByRole('button', { name: 'Check page' }).click();
    await expect(tools).toContainText('"Clip" has no captions.');
  }
  await overlay.open(WATER);
  const files = [await fileOf('Pond.jpg', photo()), await fileOf('Clip.webm', sample('clip.webm'))];
  await dropFiles(overlay.site.getByText('The same water, round and round'), files);
  await expect(overlay.site.locator('video')).toBeVisible();
  await check();
  await expect(tools.getByText(/alt(ernative)? text/)).toHaveText(['"Pond" has no alt text.']);

  const { details, openItem } = mediaOf(page, overlay);
  await openItem('Pond');
  await details.getByRole('switch', { name: 'Decorative' }).check();
  await button(details, 'Save').click();
  await overlay.saved();
  await check();
  await expect(tools.getByText(/alt(ernative)? text/)).toHaveCount(0);
});

test("a draft's check finds the same on a page that is not in view @pointer", async ({
  overlay,
}) => {
  await overlay.open(WATER);
  await overlay.startDraft();
  await dropFiles(overlay.site.getByText('The same water, round and round'), [
    await fileOf('Pond.jpg', photo()),
  ]);
  await expect(overlay.site.locator('.image img')).toHaveCount(2);
  await overlay.saved();
  await overlay.open('/');
  await overlay.toolbar.getByRole('button', { name: /^Review \d/ }).click();
  const drafts = overlay.panel('drafts');
  await drafts.getByRole('tab', { name: 'Check' }).click();
  await expect(drafts).toContainText('"Pond" has no alt text.');
  await expect(drafts).toContainText('findings on the changed page.');
});
