import type { HostAdapter } from '../model/index.ts';
import type { HostOptions, LoaderLink } from './contract.ts';
import { locationAdapter } from './location-adapter.ts';

/** The app beneath the overlay. */
export interface Host extends LoaderLink {
  options: HostOptions;
  adapter: HostAdapter;
  /** The overlay's own shadow root. */
  root: ShadowRoot;
}

export function createHost(options: HostOptions, loader: LoaderLink, root: ShadowRoot): Host {
  return { ...loader, options, root, adapter: guard(options.host ?? locationAdapter, loader) };
}

/** A fault in the host's `preview` is reported, and must not stop an edit from being saved. */
function guard(adapter: HostAdapter, { emit }: LoaderLink): HostAdapter {
  return {
    getContext: () => adapter.getContext(),
    subscribe: (listener) => adapter.subscribe(listener),
    refresh: () => adapter.refresh(),
    navigate: (url) => adapter.navigate(url),
    preview(page) {
      try {
        adapter.preview(page);
      } catch (cause) {
        emit('error', { message: 'The app could not draw the preview.', cause });
      }
    },
  };
}
