import axe from 'axe-core';
import { listPanels } from '../support/panel-registry.ts';
import { expect, test } from '../support/test.ts';

const CARD = { section: 'fractions-plan', node: 'n3' };

/** For the panels that are about something other than the page being viewed. */
const PROPS = {
  'theme-edit': { id: 'theme-daylight' },
  'theme-details': { id: 'theme-daylight' },
  'export-subtree': CARD,
  'export-preset': { ...CARD, isPreset: true },
  'edit-subtree': { id: 'subtree-soft-card' },
  area: { group: 'products', item: 'bundle' },
  'edit-sku': { id: 'brightpath-school' },
  'edit-media-group': { id: 'brightpath-core' },
  'edit-family': { id: 'classroom' },
};

const violationsIn = (page) =>
  page.evaluate(async () => {
    const { violations } = await window.axe.run('acetate-overlay', { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
  });

for (const colorScheme of ['light', 'dark']) {
  test(`every panel loads, and axe-core finds nothing in it: ${colorScheme}`, async ({
    page,
    overlay,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await overlay.open('/lesson/fractions', 'admin');
    await page.evaluate(axe.source);
    await overlay.site.getByText('Warm up').click();

    for (const { key, title } of await listPanels()) {
      await page.evaluate(([panel, props]) => window.Acetate.open(panel, props), [key, PROPS[key]]);
      const panel = overlay.panel(key);
      await expect(panel).toHaveAccessibleName(title);
      await expect(panel.getByRole('progressbar', { includeHidden: true })).toHaveCount(0);
      expect.soft(await panel.getByRole('alert').allTextContents(), key).toEqual([]);
      expect.soft(await violationsIn(page), key).toEqual([]);

      // The other views of a panel have the same parts, so one scheme will do for them.
      const tabs =
        colorScheme === 'light'
          ? await panel.getByRole('tab', { selected: false }).allTextContents()
          : [];
      for (const name of tabs) {
        await panel.getByRole('tab').filter({ hasText: name }).first().click();
        await expect(panel.getByRole('progressbar', { includeHidden: true })).toHaveCount(0);
        expect.soft(await violationsIn(page), `${key}: ${name}`).toEqual([]);
      }
      await panel.locator('> header').getByRole('button', { name: 'Close' }).click();
    }
  });
}
