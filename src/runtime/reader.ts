import {
  type ComposedPage,
  type Json,
  type JsonObject,
  PAGE_PATH,
  SCOPE_PATH,
  toQueryString,
} from '../model/index.ts';

type Token = string | null | undefined;

export interface ReaderOptions {
  /** What goes before `/v1/...`. The page's own origin by default. */
  apiUrl?: string;
  /** The product id. The backend's first app by default. */
  app?: string;
  /** The id of the landing page that this visit started from. */
  landing?: string;
  /** With a token, pages are read as staff: in every status, and never cached. */
  getToken?: () => Token | Promise<Token>;
  authHeader?: string;
}

/** The two reads that a page needs. Each answers undefined for a 404, and rejects on other faults. */
export function createReader(options: ReaderOptions) {
  const { apiUrl = '', app, landing, authHeader = 'Authorization' } = options;

  async function read<Reply>(path: string, query: JsonObject): Promise<Reply | undefined> {
    const url = apiUrl.replace(/\/+$/, '') + path + toQueryString({ ...query, app });
    const token = await options.getToken?.();
    let response = await fetch(url, { headers: token ? { [authHeader]: `Bearer ${token}` } : {} });
    // A lapsed staff token must not cost anyone the page that pupils get.
    if (token && response.status === 401) response = await fetch(url);

    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.json();
  }

  return {
    async page(path: string) {
      return (await read<{ page: ComposedPage }>(PAGE_PATH, { path, landing }))?.page;
    },
    async scope(type: string, args: JsonObject) {
      const path = SCOPE_PATH.replace('{type}', encodeURIComponent(type));
      return (await read<{ data: Json }>(path, args))?.data;
    },
  };
}
