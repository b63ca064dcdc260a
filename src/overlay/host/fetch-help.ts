const TIMEOUT_MS = 15_000;

/** The Markdown of one of the host's own help pages, or null when it has none at that path. */
export async function fetchHelp(docsUrl: string, path: string): Promise<string | null> {
  const segments = path.split('/').filter((segment) => !/^\.{0,2}$/.test(segment));
  const url = [docsUrl.replace(/\/+$/, ''), 'docs', ...segments.map(encodeURIComponent)].join('/');
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new Error("The app's help pages could not be reached.");
  });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The app's help pages answered ${response.status}.`);
  return response.text();
}
