import { expect } from '@playwright/test';

const MAX_TABS = 60;

/** A user with no pointer: reaches each control by Tab, forwards or backwards, before pressing it. */
export function keyboardOf(page) {
  async function reach(control) {
    await expect(control).toBeVisible();
    for (let tabs = 0; tabs < MAX_TABS; tabs++) {
      const key = await control.evaluate((wanted) => {
        const focused = wanted.getRootNode().activeElement;
        if (focused === wanted) return undefined;
        const isBehind =
          focused && focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
        return isBehind ? 'Shift+Tab' : 'Tab';
      });
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab does not reach ${control}.`);
  }

  return {
    reach,
    async press(control, key = 'Enter') {
      await reach(control);
      await page.keyboard.press(key);
    },
    async retype(field, text) {
      await reach(field);
      await page.keyboard.press('Control+a');
      await page.keyboard.type(text);
    },
    /** Runs the palette's best match. */
    async command(search) {
      await page.keyboard.press('Control+k');
      await expect(page.getByRole('combobox', { name: /^Panels/ })).toBeFocused();
      await page.keyboard.type(search);
      await page.keyboard.press('Enter');
    },
  };
}
