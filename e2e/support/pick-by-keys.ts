import { expect } from '@playwright/test';
import { keyboardOf } from './keyboard.ts';
import { overlayOf } from './overlay.ts';
import { listPanels } from './panel-registry.ts';

const MAX_ROWS = 100;

let panels: Awaited<ReturnType<typeof listPanels>>;

/** Runs in the page: an element's node and, if it is a text, its first words and its rank by them. */
function describe(element) {
  const { sectionId: section, ownerId: owner } = element.closest('[data-section-id]').dataset;
  const ref = { section, owner, node: element.closest('[data-node-id]').dataset.nodeId };
  const text = element.closest('[data-text-key]') ?? element.querySelector('[data-text-key]');
  if (!text) return { ref };

  const words = (text.querySelector('p') ?? text).textContent.trim();
  const alike = [...document.querySelectorAll('[data-text-key]')].filter(({ textContent }) =>
    textContent.includes(words),
  );
  return { ref, words, rank: alike.indexOf(text) };
}

/** Whether a panel in view has its own use for the selection, as each of the host's panels has. */
async function isSelectionWanted(page) {
  panels ??= await listPanels();
  const indifferent = panels.filter(({ usesSelection }) => !usesSelection).map(({ key }) => key);
  const inView = await page
    .locator('[data-panel]:visible')
    .evaluateAll((docks) => docks.map(({ dataset }) => dataset.panel));
  return inView.some((key) => !indifferent.includes(key));
}

async function editFromPalette(page, words, rank) {
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('combobox', { name: /^Panels/ })).toBeFocused();
  await page.keyboard.insertText(words);
  const texts = page.locator('[aria-description="On this page"]', { hasText: words });
  await keyboardOf(page).press(texts.nth(rank));
}

/** Goes down the outline from its top, and unfolds only the node's own section. */
async function selectInOutline(page, { section, owner, node }) {
  const keys = keyboardOf(page);
  const tree = overlayOf(page).panel('outline').getByRole('tree');
  await keys.command('Outline');
  await keys.press(tree, 'Home');
  for (let rows = 0; rows < MAX_ROWS; rows++) {
    const at = JSON.parse(await page.evaluate(() => sessionStorage.getItem('acetate:selection')));
    const isInSection = at.section === section && at.owner === (owner ?? at.owner);
    if (isInSection && at.node === node) return;
    const isFolded = await tree.locator('[aria-selected=true][aria-expanded=false]').isVisible();
    await page.keyboard.press(isInSection && isFolded ? 'ArrowRight' : 'ArrowDown');
  }
  throw new Error(`The outline does not reach ${section}/${node}.`);
}

/** The keyboard's way to what a click on a node of the page does. */
export async function pickByKeys(element) {
  const page = element.page();
  const { ref, words, rank } = await element.evaluate(describe);
  const isWanted = await isSelectionWanted(page);
  if (words && !isWanted) return editFromPalette(page, words, rank);

  await selectInOutline(page, ref);
  // Enter shows the properties. Escape closes the outline, and the node stays selected.
  await page.keyboard.press(isWanted ? 'Escape' : 'Enter');
}
