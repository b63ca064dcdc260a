import type { HostAdapter } from '../../model/index.ts';
import { createRouteMap, type RouteMap } from '../../model/index.ts';
import type { HostOptions, LoaderLink } from './contract.ts';

const POLL_MS = 200;

/** Stands in for a host that gives no adapter. It follows the address bar and cannot preview. */
const locationAdapter: HostAdapter = {
  getContext: () => ({ url: location.pathname + location.search + location.hash }),

  // `pushState` fires no event in most browsers, and wrapping it would be changing the host.
  subscribe(listener) {
    const timer = setInterval(listener, POLL_MS);
    return () => clearInterval(timer);
  },

  preview() {},
  refresh: () => location.reload(),
  navigate: (url) => location.assign(url),
};

/** The app beneath the overlay. */
export interface Host extends LoaderLink {
  options: HostOptions;
  /** Speaks in Acetate's paths, whatever the host's addresses are. */
  adapter: HostAdapter;
  routes: RouteMap;
  /** The overlay's own shadow root. */
  root: ShadowRoot;
  /** When the overlay was switched on. It has read nothing before then. */
  since: number;
}

export function createHost(options: HostOptions, loader: LoaderLink, root: ShadowRoot): Host {
  const given = options.host ?? locationAdapter;
  const routes = given.routes ?? createRouteMap(options.routes);
  const adapter = guard(given, given.routes ? createRouteMap() : routes, loader);
  return { ...loader, options, root, adapter, routes, since: Date.now() };
}

/** A fault in the host's `preview` is reported, and must not stop an edit from being saved. */
function guard(adapter: HostAdapter, routes: RouteMap, { emit }: LoaderLink): HostAdapter {
  return {
    getContext() {
      const context = adapter.getContext();
      return { ...context, url: routes.toPath(context.url).replace(/#.*/, '') };
    },
    subscribe: (listener) => adapter.subscribe(listener),
    refresh: () => adapter.refresh(),
    navigate: (path) => adapter.navigate(routes.toAddress(path)),
    preview(page) {
      try {
        adapter.preview(page);
      } catch (cause) {
        emit('error', { message: 'The app could not draw the preview.', cause });
      }
    },
  };
}
