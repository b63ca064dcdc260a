import { carryRow } from './carry-row.ts';
import { dragOver } from './pointer.ts';
import { test as base, expect } from './test.ts';

export { expect };

/** A violation of the host's Content Security Policy fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        throw new Error(`${blockedURI} violates ${violatedDirective}.`);
      });
    });
    await use(page);
  },
});

/** Allows only the page's own files. A test that adds inline code gives it the nonce `host`. */
export const STRICT_POLICY = [
  "default-src 'self' 'nonce-host'",
  "require-trusted-types-for 'script'",
  'trusted-types ProseMirrorClipboard',
].join('; ');

/** Opens a lesson on the demo site under the strict policy, with more in its `<head>`. */
export async function openHostileHost(page, overlay, { head = '' } = {}) {
  await page.route(/\/lesson\/fractions\?/, async (route) => {
    const html = await (await fetch(route.request().url())).text();
    const allowed = head.replace(/<(script|style)/g, '<$1 nonce="host"');
    await route.fulfill({
      contentType: 'text/html',
      headers: { 'Content-Security-Policy': STRICT_POLICY },
      body: html.replace('</head>', `${allowed}</head>`),
    });
  });
  await overlay.open('/lesson/fractions');
  // While anything is routed, every request waits for the test's process.
  await page.unrouteAll();
}

const plan = (overlay) => overlay.site.locator('[data-section-id=fractions-plan]');

async function expectTyping(page, overlay) {
  await overlay.field('Title').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('an open book');
  await expect(overlay.field('Title')).toHaveValue('an open book');
  await expect(overlay.site.getByText('an open book')).toBeAttached();
}

async function expectMenu(page, overlay) {
  await overlay.view('Scopes');
  await overlay.properties.getByRole('button', { name: 'Copy from asset' }).click();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Copy data' })).toBeFocused();
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(overlay.properties).toBeVisible();
}

async function expectDragOnPage(page, overlay) {
  const cards = plan(overlay).getByRole('article');
  await dragOver(page, cards.nth(2), overlay.site.getByText('Count the jumps'), [0.5, 0.9]);
  await expect(page.getByRole('status', { name: 'Dragging' })).toContainText('to Band');
  await page.mouse.up();
  await expect(cards).toHaveText([/^an open book/, /^Explore/]);
}

async function expectDragInList(page, overlay) {
  await overlay.press('Page Components');
  const panel = overlay.panel('page-components');
  const handle = (name) => panel.getByRole('button', { name: `Reorder ${name}` });
  await carryRow(page, handle('Words'), handle('Quiz'));
  await expect(panel.getByText('Words is at position 4 of 4.')).toBeAttached();
  await page.mouse.up();
  await expect(overlay.site).toContainText(/six equal jumps.*Words to know/);
}

/** From Page Components, for when the page cannot be clicked. */
async function selectRichTextInPanels(overlay) {
  await overlay.panel('page-components').getByRole('button', { name: 'Edit Explain' }).click();
  await overlay.view('Slots');
  await overlay.properties.getByRole('button', { name: 'Edit Rich text' }).click();
  await overlay.view('Text');
}

/** Opens the editor for the selected rich text. */
export async function openRichText(page, overlay) {
  await overlay.properties.getByRole('button', { name: 'Edit Body' }).click();
  const dialog = page.getByRole('dialog', { name: 'Body' });
  const editor = dialog.getByRole('textbox', { name: 'Body' });
  await expect(editor).toBeFocused();
  return { dialog, editor };
}

async function expectRichText(page, overlay) {
  const { dialog } = await openRichText(page, overlay);
  await page.keyboard.press('Control+b');
  await page.keyboard.type('Hop');
  await expect(overlay.site.locator('strong', { hasText: 'Hop' })).toBeAttached();
  for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
  await expect(dialog).toHaveCount(0);
}

/** Types, uses a menu, drags, writes rich text and saves: what every host must leave possible. */
export async function expectOverlayToWork(page, overlay, { isPageInert = false } = {}) {
  if (!isPageInert) await overlay.site.getByText('Warm up').click();
  await expectTyping(page, overlay);
  await expectMenu(page, overlay);
  if (!isPageInert) await expectDragOnPage(page, overlay);
  await expectDragInList(page, overlay);
  if (isPageInert) await selectRichTextInPanels(overlay);
  else await overlay.site.getByText('A frog sits').click();
  await expectRichText(page, overlay);
  await overlay.saved();
}
