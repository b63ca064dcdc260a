import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test("resets, a large root font, right-to-left and the host's variables stay outside", async ({
  page,
  overlay,
}) => {
  const head = `<style>
    html { font-size: 40px; direction: rtl; --ace-surface: red; }
    * { letter-spacing: 2px !important; text-transform: lowercase !important; }
    html > :not(body) { display: none !important; opacity: 0.1 !important; }
  </style>`;
  await openHostileHost(page, overlay, { head });
  await expectOverlayToWork(page, overlay);

  const expected = {
    'font-size': '13px',
    direction: 'ltr',
    'letter-spacing': 'normal',
    'text-transform': 'none',
    'background-color': 'rgb(255, 255, 255)',
  };
  for (const [name, value] of Object.entries(expected))
    await expect(overlay.properties).toHaveCSS(name, value);
});
