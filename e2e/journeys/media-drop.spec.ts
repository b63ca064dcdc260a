import { canvas, photo, sample } from '../../src/server/testing/uploads.ts';
import { copiedBy } from '../support/clipboard.ts';
import { dropFiles, fileOf, holdFiles, pastePicture } from '../support/files.ts';
import { expectDrawn, mediaOf, WATER, WATER_ALT } from '../support/media.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const COUNT = 'Count the jumps, not the marks';

test('dropped files become components at that spot, in their order @pointer', async ({
  page,
  overlay,
  visitor,
  stored,
}) => {
  const colleague = overlayOf(visitor);
  await colleague.open(LESSON, 'designer');
  await overlay.open(LESSON);
  const files = [
    await fileOf('Pond.jpg', photo()),
    await fileOf('Notes.txt', 'Words'),
    await fileOf('Clip.jpg', sample('clip.webm')),
  ];
  const letGo = await holdFiles(overlay.site.getByText(COUNT), files, 0.8);
  await expect(page.getByRole('status', { name: 'Dropping files' })).toContainText('to Band');
  await letGo();
  await expect(overlay.site.locator('video')).toBeVisible();
  await expect(mediaOf(page, overlay).uploads).toContainText(['is not a picture']);
  await overlay.saved();
  const { content } = (await stored.asset('fractions-explain')).tree.slotMap;
  expect(content.slice(0, 4).map(({ settings }) => settings.component)).toEqual([
    'Heading',
    'Image',
    'Video',
    'RichText',
  ]);
  await expectDrawn(colleague.site.locator('.image img'));

  await overlay.press('Undo');
  await expect(overlay.site.locator('video')).toHaveCount(0);
  await expectDrawn(overlay.site.locator('.image img'));
});

test('a pasted screenshot goes by the selection, and in a draft stays there', async ({
  page,
  overlay,
  request,
}) => {
  await overlay.open(LESSON);
  await overlay.startDraft();
  await overlay.site.getByText(COUNT).click();
  await pastePicture(page, canvas().png().toBuffer());
  await expectDrawn(overlay.site.locator('h2 + .image img'));
  await overlay.saved();
  await expect(page.getByText('Nothing was pasted')).toHaveCount(0);
  expect(await (await request.get(`/v1/composed_page?path=${LESSON}`)).text()).not.toContain(
    'media-',
  );
});

test('files that are dropped or pasted on the panel only go to Media @pointer', async ({
  page,
  overlay,
}) => {
  const { panel, tiles } = mediaOf(page, overlay);
  await overlay.open(LESSON);
  await overlay.press('Media');
  await expect(tiles).toHaveCount(4);
  await pastePicture(page, canvas().png().toBuffer());
  await expect(tiles).toHaveCount(5);
  await dropFiles(panel, [await fileOf('Pond.jpg', photo())]);
  await expect(tiles).toHaveCount(6);
  await expect(overlay.site.locator('.image')).toHaveCount(0);
});

test('a copied picture is drawn on a page that has not met it', async ({
  page,
  overlay,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await overlay.open(WATER);
  await overlay.site.getByRole('img', { name: WATER_ALT }).click();
  await copiedBy(page, () => page.keyboard.press('Control+c'));
  await overlay.open(LESSON);
  await overlay.site.getByText(COUNT).click();
  await page.keyboard.press('Control+v');
  await expectDrawn(overlay.site.getByRole('img', { name: WATER_ALT }));
});

test('Preview takes no file, and the browser does not open it instead @pointer', async ({
  page,
  overlay,
}) => {
  await overlay.open(LESSON);
  await overlay.switchTo('Preview');
  await dropFiles(overlay.site.getByText(COUNT), [await fileOf('Pond.jpg', photo())]);
  await expect(overlay.toasts).toContainText('Preview saves nothing');
  expect(page.context().pages()).toHaveLength(1);
});
