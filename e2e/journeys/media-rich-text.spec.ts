import { canvas, photo } from '../../src/server/testing/uploads.ts';
import { button, textbox } from '../support/controls.ts';
import { dropFiles, fileOf, pastePicture } from '../support/files.ts';
import { hold } from '../support/hold.ts';
import { expectDrawn, WATER_ALT } from '../support/media.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const TEXT = '[data-section-id="fractions-explain"] [data-node-id="n3"]';

async function openEditor(page, overlay) {
  await overlay.open(LESSON);
  await overlay.site.locator(TEXT).click();
  await button(overlay.properties, 'Edit Body').click();
  const dialog = page.getByRole('dialog', { name: 'Body' });
  await expect(textbox(dialog, 'Body')).toBeFocused();
  return { dialog, editor: textbox(dialog, 'Body') };
}

test('a picture gets a caption and alt text, and pupils get all three', async ({
  page,
  overlay,
  visitor,
}) => {
  const { dialog, editor } = await openEditor(page, overlay);
  await button(dialog, 'Picture').click();
  await button(dialog, 'Octopus').click();
  await expect(editor.getByRole('img')).toHaveAccessibleName(/An octopus/);
  await page.keyboard.type('Figure 1');
  await button(dialog, 'Change the picture').click();
  await button(dialog, 'The water cycle').click();
  await expect(editor.getByRole('img')).toHaveAccessibleName(WATER_ALT);
  await page.keyboard.press('Control+Alt+1');
  await page.keyboard.press('Enter');
  await page.keyboard.type('After it');
  await textbox(dialog, 'Alt text here').pressSequentially('Rain');
  await button(dialog, 'Done').click();
  await overlay.saved();

  await visitor.goto(LESSON);
  await expectDrawn(visitor.getByRole('img', { name: 'Rain', exact: true }));
  await expect(visitor.locator(`${TEXT} figcaption`)).toHaveText('Figure 1');
  await expect(visitor.locator(`${TEXT} figure + p`)).toHaveText('After it');

  await test.step('it opens again, is cut and pasted whole, and is removed', async () => {
    await button(overlay.properties, 'Edit Body').click();
    await expect(editor).toBeFocused();
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+x');
    await expect(editor.getByRole('img')).toHaveCount(0);
    await page.keyboard.press('Control+v');
    await expect(editor.getByRole('img')).toHaveAccessibleName('Rain');
    await expect(editor.locator('figcaption')).toHaveText('Figure 1');
    await button(dialog, 'Remove the picture').click();
    await expect(overlay.site.locator(`${TEXT} figure`)).toHaveCount(0);
  });
});

test('pasted and dropped files land where they were put, while typing goes on @pointer', async ({
  page,
  overlay,
}) => {
  const { editor } = await openEditor(page, overlay);
  await page.keyboard.press('Control+a');
  await page.keyboard.type('One');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Two');
  await pastePicture(page, canvas(300, 100).png().toBuffer());
  await expect(editor.locator('img')).toHaveCount(1);

  const { release } = await hold(page, '**/v1/media');
  const files = [
    await fileOf('A.jpg', photo()),
    await fileOf('B.png', canvas(200, 100).png().toBuffer()),
  ];
  await dropFiles(editor.getByText('One'), files);
  await editor.getByText('One').click();
  await page.keyboard.press('Home');
  await page.keyboard.type('Zero');
  await page.keyboard.press('Enter');
  release();
  const blocks = () =>
    overlay.site
      .locator(`${TEXT} > *`)
      .evaluateAll((all) =>
        all.map((each) => each.querySelector('img')?.getAttribute('width') ?? each.textContent),
      );
  await expect.poll(blocks).toEqual(['Zero', 'One', '1000', '200', 'Two', '300']);
});
