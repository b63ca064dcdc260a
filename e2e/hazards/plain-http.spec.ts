import { expect, expectOverlayToWork, test } from '../support/hostile-host.ts';

test('a plain HTTP host, with no clipboard, locks or crypto.subtle, can edit and copy', async ({
  page,
  overlay,
  context,
  baseURL,
}) => {
  // The name is answered here, from the test's own server, and never looked up.
  await context.route('http://school.test/**', async (route) => {
    const url = route.request().url().replace('http://school.test', baseURL);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await overlay.open('http://school.test/lesson/fractions');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectOverlayToWork(page, overlay);

  await overlay.view('Scopes');
  await overlay.properties.getByRole('button', { name: 'Copy from asset' }).click();
  await page.getByRole('menuitem', { name: 'Copy id' }).click();
  await overlay.properties.getByRole('searchbox').press('Control+v');
  await expect(overlay.properties.getByRole('searchbox')).toHaveValue('fractions');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});
