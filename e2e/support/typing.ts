/** Types "算数" as a Japanese input method does: the Enter that confirms it is not the page's. */
export async function composeSansuu(page) {
  const input = await page.context().newCDPSession(page);
  for (const text of ['さん', 'さんすう', '算数']) {
    const end = text.length;
    await input.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
  }
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...enter });
  await input.send('Input.insertText', { text: '算数' });
  await input.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter });
}

/** Pastes HTML into a field, exactly as another program would have left it on the clipboard. */
export function pasteHtml(field, html) {
  return field.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, html);
}
