const KEEP_URL_MS = 60_000;

/** Has the browser save text as a file. The link never joins the host's document. */
export function downloadText(fileName: string, text: string, type: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
