import { photo } from '../../src/server/testing/uploads.ts';
import { button } from '../support/controls.ts';
import { fileOf } from '../support/files.ts';
import { openHostileHost, test } from '../support/hostile-host.ts';
import { expectDrawn } from '../support/media.ts';

test('under a strict policy, a picture is uploaded into rich text', async ({ page, overlay }) => {
  const text = overlay.site.locator('[data-section-id="fractions-explain"] [data-node-id="n3"]');
  await openHostileHost(page, overlay);
  await text.click();
  await button(overlay.properties, 'Edit Body').click();
  await button(page.getByRole('dialog'), 'Picture').click();
  await page.locator('input[type=file]').setInputFiles(await fileOf('Pond.jpg', photo()));
  await expectDrawn(page.getByRole('textbox', { name: 'Body' }).locator('img'));
  await button(page.getByRole('dialog'), 'Done').click();
  await expectDrawn(text.locator('img'));
});
