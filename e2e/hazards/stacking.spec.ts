import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test('the highest z-index and a transformed body neither cover nor move the overlay', async ({
  page,
  overlay,
}) => {
  const head = `<style>
    body { transform: translateY(10px); }
    html::after { content: ''; position: fixed; z-index: 2147483647; inset: 0 0 0 auto; width: 400px; background: red; }
  </style>`;
  await openHostileHost(page, overlay, { head });
  await expectOverlayToWork(page, overlay);
  expect(await overlay.properties.boundingBox()).toEqual({
    x: (await page.evaluate(() => visualViewport.width)) - 400,
    y: 0,
    width: 400,
    height: 900,
  });
});
