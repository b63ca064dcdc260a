import type { HostAdapter } from '../../model/index.ts';

const POLL_MS = 200;

/** Stands in for a host that gives no adapter. It follows the address bar and cannot preview. */
export const locationAdapter: HostAdapter = {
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
