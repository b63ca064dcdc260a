import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test("a host's hotkeys neither eat nor hear typing, and still work on the page", async ({
  page,
  overlay,
}) => {
  const head = `<script type="module">
    window.heard = '';
    addEventListener('keydown', (event) => {
      if (event.target.matches('input, textarea')) return;
      window.heard += event.key;
      event.preventDefault();
    }, true);
  </script>`;
  await openHostileHost(page, overlay, { head });
  await page.keyboard.press('j');
  await expectOverlayToWork(page, overlay);
  expect(await page.evaluate(() => window.heard)).toBe('j');
});
