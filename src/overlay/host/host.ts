import { createRouteMap, type HostAdapter, type RouteMap } from '../../model/index.ts';
import type { HostOptions, LoaderLink } from './contract.ts';
import { locationAdapter } from './location-adapter.ts';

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
