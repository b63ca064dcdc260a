// Files that reach the browser as a teacher's do: from the disk, by a real drag or by the clipboard.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from '@playwright/test';

/** Writes a file for this test, and answers its path. */
export async function fileOf(name, content) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await content);
  return path;
}

/** Presses a button that opens the file chooser, and chooses. */
export async function chooseFiles(button, files) {
  const chooser = button.page().waitForEvent('filechooser');
  await button.click();
  await (await chooser).setFiles(files);
}

/** Drags files from the desktop to `down`, a share of the target's height. Answers the way to let go. */
export async function holdFiles(target, files, down = 0.5) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const browser = await target.page().context().newCDPSession(target.page());
  const send = (type) =>
    browser.send('Input.dispatchDragEvent', {
      ...{ type, x: x + width / 2, y: y + height * down },
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await send('dragEnter');
  await send('dragOver');
  return () => send('drop');
}

export const dropFiles = async (target, files, down?) => (await holdFiles(target, files, down))();

/** Pastes a PNG, as after a screenshot. */
export async function pastePicture(page, png) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...(await png)],
  );
  await page.keyboard.press('Control+v');
}
