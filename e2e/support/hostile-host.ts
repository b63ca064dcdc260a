import { expect } from './test.ts';

/** Opens a lesson on the demo site, with more in its `<head>`, after the loader, and more headers. */
export async function openHostileHost(page, overlay, { head = '', headers = {} }) {
  await page.route(/\/lesson\/fractions\?/, async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/html',
      headers,
      body: html.replace('</head>', `${head}</head>`),
    });
  });
  await overlay.open('/lesson/fractions');
}

/** Types, uses a menu and a tab by keyboard, and saves: what every host must leave possible. */
export async function expectOverlayToWork(page, overlay, { pick = true } = {}) {
  if (pick) await overlay.site.getByText('Warm up').click();
  await overlay.field('Title').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('an open book');
  await expect(overlay.field('Title')).toHaveValue('an open book');
  await expect(overlay.site.getByText('an open book')).toBeAttached();
  await overlay.saved();

  await overlay.view('Scopes');
  await overlay.properties.getByRole('button', { name: 'Copy from asset' }).click();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Copy data' })).toBeFocused();
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(overlay.properties).toBeVisible();
}
