import { expectOverlayToWork } from '../support/hostile-host.ts';
import { expect, test } from '../support/test.ts';

for (const ending of ['close', 'remove']) {
  test(`the overlay works over a host's modal dialog, and outlives its ${ending}`, async ({
    page,
    overlay,
  }) => {
    await overlay.open('/lesson/fractions');
    await overlay.site.getByText('Warm up').click();
    const dialog = await page.evaluateHandle(() => {
      const modal = document.body.appendChild(document.createElement('dialog'));
      modal.textContent = 'A dialog of the host, which any click on it closes';
      modal.onclick = () => modal.close();
      modal.showModal();
      return modal;
    });

    await expectOverlayToWork(page, overlay, { pick: false });
    expect(await dialog.evaluate((modal) => modal.open)).toBe(true);

    await dialog.evaluate((modal, how) => modal[how](), ending);
    await overlay.press('Undo');
    await expect(overlay.site.getByText('Warm up')).toBeVisible();
    await expect(page.locator('html > acetate-overlay')).toHaveCount(1);
  });
}
