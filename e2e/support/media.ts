import { expect } from '@playwright/test';
import { button } from './controls.ts';

export const WATER = '/lesson/water-cycle';
export const WATER_ALT = 'Vapour rises from the sea, and rain falls on a mountain.';

/** The media panel and an item's details. */
export function mediaOf(page, overlay) {
  const [panel, details] = [overlay.panel('media'), overlay.panel('media-item')];
  const tiles = page.getByRole('list', { name: 'Items' }).getByRole('button');
  return {
    panel,
    details,
    tiles,
    uploads: page.getByRole('list', { name: 'Uploads' }).getByRole('listitem'),
    async openItem(title) {
      await page.evaluate(() => window.Acetate.open('media'));
      await tiles.filter({ hasText: title }).click();
      await expect(button(details, 'Save')).toBeVisible();
    },
  };
}

/** Waits until a picture has been fetched and decoded. */
export async function expectDrawn(image) {
  await image.scrollIntoViewIfNeeded();
  await expect.poll(() => image.evaluate((img) => img.complete && img.naturalWidth > 0)).toBe(true);
}
