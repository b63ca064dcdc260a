import { expect } from '@playwright/test';

/** Runs in the page. React renders when a message comes, and messages keep their order. */
function afterWaitingRenders() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The overlay on a page, by role and label. `site` is the host's page without the overlay. */
export function overlayOf(page) {
  const toolbar = page.getByRole('toolbar', { name: 'Acetate' });
  const saveState = toolbar.getByRole('status', { name: 'Save state' });
  const panel = (key) => page.locator(`[data-panel="${key}"]`);
  const properties = panel('page-section');

  return {
    site: page.locator('#app'),
    toolbar,
    saveState,
    panel,
    properties,
    toasts: page.getByRole('log', { name: 'Notifications' }),
    field: (name) => properties.getByRole('textbox', { name, exact: true }),
    view: (name) => properties.getByRole('tab', { name }).click(),
    press: (name) => toolbar.getByRole('button', { name, exact: true }).click(),
    async switchTo(mode) {
      await toolbar.getByRole('button', { name: /^Mode: / }).click();
      await page.getByRole('menuitem', { name: mode }).click();
    },
    async saved() {
      // Until the toolbar has caught up with an edit, it says Saved of the one before. A host that
      // is reloading has no script to run, and no such toolbar either.
      await page.evaluate(afterWaitingRenders).catch(() => {});
      await expect(saveState).toHaveText('Saved');
    },

    /** Opens a path as a member of staff with the overlay on, and waits until it can be edited. */
    async open(path, user = 'editor') {
      await page.goto(`${path}${path.includes('?') ? '&' : '?'}as=${user}&acetate=1`);
      await expect(toolbar.getByRole('img').first()).toBeVisible();
      await expect(page.locator('#app [data-node-id]').first()).toBeVisible();
    },
  };
}
