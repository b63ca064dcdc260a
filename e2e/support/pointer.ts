/** A point of an element, as shares of its width and height. */
export async function pointOf(locator, [across, down] = [0.5, 0.5]) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}

/** Presses on one element and moves to a point of another, leaving the button down. */
export async function dragOver(page, from, to, shares?) {
  await page.mouse.move(...(await pointOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(to, shares)), { steps: 4 });
}
