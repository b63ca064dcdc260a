import {
  type ComposedPage,
  type HostAdapter,
  type JsonObject,
  reuse,
  type ScopeStatus,
  splitUrl,
  withQuery,
} from '../model/index.ts';
import { createReader, type ReaderOptions } from './reader.ts';
import { createScopeLoader } from './scope-loader.ts';

export interface PageStoreOptions extends ReaderOptions {
  /** Scopes of the host's own, such as the signed-in pupil as `user`. */
  scopes?: JsonObject;
  /** The host router's way to a URL, for when an editor asks. A full page load by default. */
  navigate?: (url: string) => void;
  /**
   * The host router's way to change the address without adding a history entry, for when an old slug
   * has led to a page. `history.replaceState` by default.
   */
  redirect?: (url: string) => void;
  /** Hears of a page or scope that could not be read. `console.error` by default. */
  onError?: (error: unknown) => void;
}

export interface PageState {
  status: 'loading' | 'ready' | 'missing' | 'failed';
  /** While the next page loads, still the last one. */
  page?: ComposedPage;
  scopes: JsonObject;
  /** The scopes that have no data yet, or will have none. Any other is ready. */
  scopeStatuses?: Record<string, ScopeStatus>;
  /** Whether the page comes from the overlay, and so is being looked at by staff. */
  previewing: boolean;
}

export interface PageStore extends HostAdapter {
  /** Shows the page at `url`. Call it whenever the host's route changes. */
  open(url: string): Promise<void>;
  getState(): PageState;
}

function replaceAddress(url: string) {
  history.replaceState(history.state, '', url.includes('#') ? url : url + location.hash);
}

function isHeldByOverride({ customScopes, scopeOverrides }: ComposedPage): boolean {
  return customScopes.some(
    (scope) => scope.await && scopeOverrides?.[scope.key]?.status === 'loading',
  );
}

/** Reads pages for a host, and is at the same time its adapter for the overlay. */
export function createPageStore(options: PageStoreOptions = {}): PageStore {
  const { onError = console.error, navigate = (to) => location.assign(to) } = options;
  const { redirect = replaceAddress } = options;
  const reader = createReader(options);
  const listeners = new Set<() => void>();
  const scopeLoader = createScopeLoader(
    (type, args) => reader.scope(type, args).catch((error) => void onError(error)),
    draw,
  );

  let url = '/';
  let latestRead: object | undefined;
  let stored: Pick<PageState, 'status' | 'page'> = { status: 'loading' };
  let previewed: ComposedPage | undefined;
  let state: PageState = { status: 'loading', scopes: {}, previewing: false };

  function draw() {
    const page = previewed ?? stored.page;
    const known = page && { ...withQuery(page.scopes, splitUrl(url).query), ...options.scopes };
    const loaded =
      page && known && scopeLoader.resolve(known, page.customScopes, page.scopeOverrides);
    const previewing = page === previewed;

    if (loaded) state = { status: 'ready', page, ...loaded, previewing };
    // Staff are asking what a pupil sees while an awaited scope holds the first page back.
    else if (page && isHeldByOverride(page)) state = { status: 'loading', scopes: {}, previewing };
    else if (page || stored.status === 'loading') state = { ...state, status: 'loading' };
    else state = { status: stored.status, scopes: {}, previewing: false };
    for (const listener of listeners) listener();
  }

  async function read() {
    const thisRead = {};
    latestRead = thisRead;
    const result = await reader.page(splitUrl(url).path).then(
      (page): typeof stored => ({
        status: page ? 'ready' : 'missing',
        page: reuse(state.page, page),
      }),
      (error): typeof stored => {
        onError(error);
        return stored.page ? stored : { status: 'failed' };
      },
    );
    if (latestRead !== thisRead) return;
    stored = result;
    if (result.page?.movedTo) moveTo(result.page.movedTo, result.page);
    else draw();
  }

  /** Keeps the query and the fragment. The host hears last, since its router may call `open`. */
  function moveTo(path: string, page: ComposedPage) {
    url = path + url.replace(/^[^?#]*/, '');
    stored = { status: 'ready', page: { ...page, path, movedTo: undefined } };
    previewed = undefined;
    draw();
    redirect(url);
  }

  return {
    getState: () => state,
    getContext: () => ({
      url,
      scopes: state.status === 'ready' ? state.scopes : undefined,
      landing: options.landing,
    }),
    navigate,

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    open(next) {
      url = next;
      stored = { status: 'loading' };
      if (previewed?.path !== splitUrl(url).path) previewed = undefined;
      scopeLoader.reset({ keepData: false });
      draw();
      return read();
    },

    refresh() {
      scopeLoader.reset({ keepData: true });
      return read();
    },

    preview(page) {
      previewed = page?.path === splitUrl(url).path ? page : undefined;
      draw();
    },
  };
}
