import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

const openModal = (page) =>
  page.evaluateHandle(() => {
    const modal = document.body.appendChild(document.createElement('dialog'));
    modal.textContent = 'A dialog of the host, which any click on it closes';
    modal.onclick = () => modal.close();
    modal.showModal();
    return modal;
  });

test("the overlay works over a host's modal dialog, and outlives its closing or removal", async ({
  page,
  overlay,
}) => {
  await openHostileHost(page, overlay);
  await overlay.site.getByText('Warm up').click();
  const dialog = await openModal(page);
  await expectOverlayToWork(page, overlay, { isPageInert: true });
  expect(await dialog.evaluate((modal) => modal.open)).toBe(true);

  await dialog.evaluate((modal) => modal.close());
  await overlay.press('Undo');
  await expect(overlay.site.getByText('Hop')).toHaveCount(0);

  await (await openModal(page)).evaluate(async (modal) => {
    await new Promise(requestAnimationFrame);
    modal.remove();
  });
  await overlay.press('Redo');
  await expect(overlay.site.getByText('Hop')).toBeVisible();
  await overlay.saved();
  await expect(page.locator('html > acetate-overlay')).toHaveCount(1);
});
