import type { JsonObject } from '../json/json.ts';
import type { ComposedPage } from './compose.ts';
import type { RouteMap } from './route-map.ts';

// The two reads that a host makes for pupils. The runtime and the operation table share them.

/** Takes `path`, and optionally `app` and `landing`. Answers `{ page }`. */
export const PAGE_PATH = '/v1/composed_page';

/** Takes the endpoint's arguments, and optionally `app`. Answers `{ data }`. */
export const SCOPE_PATH = '/v1/scope_data/{type}';

/** In a host's address, carries a preview link's token. Both reads take that as `preview`. */
export const PREVIEW_PARAMETER = 'acetate_preview';

/** Where the host app is. */
export interface HostContext {
  /** The path and query being shown. */
  url: string;
  /** The route's scopes, as the page's components see them. */
  scopes?: JsonObject;
  /** The id of the landing page that the visit started from. */
  landing?: string;
  /** The page being drawn. Previews then share its trees, so that the host can skip what is unchanged. */
  page?: ComposedPage;
}

/** What a host gives the overlay, in return for instant preview. The runtime's store is one. */
export interface HostAdapter {
  getContext(): HostContext;
  /** Calls `listener` whenever the context may have changed. Returns the clean-up. */
  subscribe(listener: () => void): () => void;
  /** Draws `page` in place of the stored one, until called with null. */
  preview(page: ComposedPage | null): void;
  /** Reads the stored page again. */
  refresh(): void | Promise<void>;
  navigate(url: string): void;
  /** An adapter that has this maps its own addresses: its `url`s are Acetate's paths. */
  routes?: RouteMap;
}
