import { test } from '@playwright/test';

async function carryByMouse(page, handle, target) {
  await handle.hover();
  await page.mouse.down();
  const from = await handle.boundingBox();
  const to = await target.boundingBox();
  await page.mouse.move(from.x + from.width / 2, to.y + to.height / 2, { steps: 5 });
  return () => page.mouse.up();
}

async function carryByKeys(page, handle, target) {
  const rowIndexOf = (part) =>
    part.evaluate((element) => {
      const row = element.closest('li');
      return [...row.parentElement.children].indexOf(row);
    });
  const places = (await rowIndexOf(target)) - (await rowIndexOf(handle));
  await handle.press('Space');
  for (let moved = 0; moved < Math.abs(places); moved++)
    await page.keyboard.press(places < 0 ? 'ArrowUp' : 'ArrowDown');
  return () => page.keyboard.press('Space');
}

/** Takes a row by its handle and carries it to the height of a target. Returns the way to drop it. */
export function carryRow(page, handle, target) {
  const carry = test.info().project.use.keysOnly ? carryByKeys : carryByMouse;
  return carry(page, handle, target);
}
