import { expect } from '@playwright/test';

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The text that an action puts on the clipboard, which takes it a moment after the press. */
export async function copiedBy(page, action) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await action();
  await expect.poll(() => clipboardOf(page)).not.toBe('');
  return clipboardOf(page);
}
