/** The file that was asked for. One named `chunk-` is only something that it imports. */
const ENTRY_URL = /https?:\S+\/(?!chunk-)[^/\s]+\.js$/;

const imports = new Map<string, Promise<unknown>>();
let attempts = 0;

/**
 * What the build puts after each `import()`. Firefox and older Chromium remember a failed import until
 * the page reloads, so the file that the error names is asked for under a new address.
 */
export function importAgain(error: unknown): Promise<unknown> {
  const url = error instanceof TypeError && ENTRY_URL.exec(error.message)?.[0];
  if (!url) throw error;

  const again = imports.get(url) ?? import(`${url}?attempt=${++attempts}`);
  imports.set(url, again);
  again.catch(() => imports.delete(url));
  return again;
}
