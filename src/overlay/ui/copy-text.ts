let isCopying = false;

/** Whether the `copy` event being handled is the one that `copyText` has raised for itself. */
export const isCopyingText = () => isCopying;

/** Puts text on the clipboard, also on plain HTTP pages, which have no clipboard API. */
export async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);

  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('copy', fill, true);
  isCopying = true;
  const copied = document.execCommand('copy');
  isCopying = false;
  removeEventListener('copy', fill, true);
  if (!copied) throw new Error('The browser refused to copy.');
}
