import { expect, expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test('a strict policy with Trusted Types sees no violation', async ({ page, overlay }) => {
  await openHostileHost(page, overlay);
  await expectOverlayToWork(page, overlay);

  await test.step('nor from the clipboard, or the JSON editor', async () => {
    await overlay.properties.getByRole('button', { name: 'Edit Body' }).click();
    await expect(page.getByRole('textbox', { name: 'Body' })).toBeFocused();
    for (const key of ['Control+a', 'Control+c', 'Control+End', 'Control+v', 'Escape', 'Enter'])
      await page.keyboard.press(key);
    await expect(overlay.site.getByText('A frog sits')).toHaveCount(2);
    await overlay.saved();

    await overlay.properties.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Section Data' }).click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toContainText('Band');
  });

  await test.step('and the policy is in force', async () => {
    const setHtml = () => {
      addEventListener('securitypolicyviolation', (event) => event.stopPropagation(), true);
      document.createElement('p').innerHTML = '<b>';
    };
    await expect(page.evaluate(setHtml)).rejects.toThrow(/Trusted|blocked by CSP/);
  });
});
