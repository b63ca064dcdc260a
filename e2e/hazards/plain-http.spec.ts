import { expect, expectOverlayToWork, test } from '../support/hostile-host.ts';

test('a plain HTTP host, with no clipboard, locks or crypto.subtle, can edit and copy', async ({
  page,
  overlay,
  baseURL,
}) => {
  // The browsers are set up to take this name for 127.0.0.1.
  await overlay.open(`${baseURL.replace('127.0.0.1', 'school.test')}/lesson/fractions`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectOverlayToWork(page, overlay);

  await overlay.view('Scopes');
  await overlay.properties.getByRole('button', { name: 'Copy from asset' }).click();
  await page.getByRole('menuitem', { name: 'Copy id' }).click();
  await overlay.properties.getByRole('searchbox').press('Control+v');
  await expect(overlay.properties.getByRole('searchbox')).toHaveValue('fractions');
});
