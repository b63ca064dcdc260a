/** Presses on a handle and carries it to the height of a target. The button is still down after. */
export async function carryRow(page, handle, target) {
  await handle.hover();
  await page.mouse.down();
  const from = await handle.boundingBox();
  const to = await target.boundingBox();
  await page.mouse.move(from.x + from.width / 2, to.y + to.height / 2, { steps: 5 });
}
