import { working } from './activity.ts';

/** The file that was asked for. One named `chunk-` is only something that it imports. */
const ENTRY_URL = /https?:\S+\/(?!chunk-)[^/\s]+\.js$/;

type ImportUrl = (url: string) => Promise<unknown>;

const secondTries = new Map<string, Promise<unknown>>();
let attempts = 0;
let importUrl: ImportUrl | undefined;

/** The loader brings this, with the comments that hosts' bundlers need and minifying would drop. */
export function retryChunksWith(given: ImportUrl) {
  importUrl = given;
}

/**
 * Runs an `import()`, as `Lazy` does for components. Firefox and older Chromium remember a failed one
 * until the page reloads, so the file that the error names is asked for again under a new address.
 */
export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  return working(load().catch((error) => importAgain(error) as Promise<Module>));
}

function importAgain(error: unknown): Promise<unknown> {
  const url = error instanceof TypeError && ENTRY_URL.exec(error.message)?.[0];
  if (!url || !importUrl) throw error;

  const again = secondTries.get(url) ?? importUrl(`${url}?attempt=${++attempts}`);
  secondTries.set(url, again);
  again.catch(() => secondTries.delete(url));
  return again;
}
