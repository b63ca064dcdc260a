import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test('popups stay by their button, close on any press elsewhere, and mark nothing of the host', async ({
  page,
  overlay,
}) => {
  const head = `<style>html { transform: translateZ(0); } body { overflow-x: hidden; }</style>
    <script type="module">
      window.marks = [];
      new MutationObserver((changes) => marks.push(...changes.map((change) => change.attributeName)))
        .observe(document.body, { subtree: true, attributeFilter: ['inert', 'aria-hidden', 'data-floating-ui-inert'] });
    </script>`;
  await openHostileHost(page, overlay, { head });
  await expectOverlayToWork(page, overlay);

  await overlay.view('Scopes');
  const button = overlay.properties.getByRole('button', { name: 'Copy from asset' });
  const menu = page.getByRole('menu');
  await button.click();
  const { y, height } = await button.boundingBox();
  await expect.poll(async () => (await menu.boundingBox()).y - y - height).toBeCloseTo(6, 0);
  await overlay.properties.getByRole('heading', { level: 2 }).click();
  await expect(menu).toHaveCount(0);

  await button.click();
  await page.keyboard.press('Tab');
  await expect(menu).toHaveCount(0);
  await expect(page.locator('acetate-overlay :focus')).toHaveCount(1);
  expect(await page.evaluate(() => window.marks)).toEqual([]);
});
