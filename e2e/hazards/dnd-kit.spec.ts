import { carryRow } from '../support/carry-row.ts';
import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test('a row follows the pointer and the keys on a transformed host that swallows keys', async ({
  page,
  overlay,
}) => {
  const head = `<style>html { transform: translate(0, 30px); }</style>
    <script type="module">
      document.addEventListener('keydown', (event) => event.stopImmediatePropagation(), true);
    </script>`;
  await openHostileHost(page, overlay, { head });
  await expectOverlayToWork(page, overlay);

  await overlay.press('Page Components');
  const panel = overlay.panel('page-components');
  const handle = (name) => panel.getByRole('button', { name: `Reorder ${name}` });
  const target = await handle('Quiz').boundingBox();
  await carryRow(page, handle('Plan'), handle('Quiz'));
  await expect.poll(async () => (await handle('Plan').boundingBox()).y).toBeCloseTo(target.y, -1);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(panel.getByText('Cancelled. Plan stays at position 1 of 4.')).toBeAttached();

  for (const key of ['Space', 'ArrowDown', 'Space']) await handle('Plan').press(key);
  await expect(overlay.site).toContainText(/Count the jumps.*an open book/);
  await overlay.saved();
  // Its live regions stay in the shadow root.
  expect(await page.evaluate(() => document.querySelector('[id^=Dnd]'))).toBeNull();
});
