import { expectOverlayToWork, openHostileHost } from '../support/hostile-host.ts';
import { expect, test } from '../support/test.ts';

const POLICY =
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types ProseMirrorClipboard";

test('a strict policy with Trusted Types sees no violation', async ({ page, overlay }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  await openHostileHost(page, overlay, { headers: { 'Content-Security-Policy': POLICY } });
  await expectOverlayToWork(page, overlay);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});
