import type { AxeResults } from 'axe-core';
import { OVERLAY_TAG } from '../../host/overlay-element.ts';
import { loadChunk } from '../../load-chunk.ts';

type Axe = typeof import('axe-core');

let loading: Promise<Axe> | undefined;
let running: Promise<unknown> = Promise.resolve();

/** axe-core sets `window.axe` and listens for frames' messages. Neither is left to the host. */
async function loadAxe(): Promise<Axe> {
  const hostsOwn = Object.getOwnPropertyDescriptor(window, 'axe');
  const { default: axe } = await loadChunk(() => import('axe-core'));
  axe.frameMessenger({ open: () => {}, post: () => false });
  if (hostsOwn) Object.defineProperty(window, 'axe', hostsOwn);
  else Reflect.deleteProperty(window, 'axe');
  return axe;
}

/** The host page's violations. axe-core runs once at a time, so calls wait their turn. */
export function runAxe(): Promise<AxeResults['violations']> {
  const run = async () => {
    loading ??= loadAxe();
    const axe = await loading.catch((cause) => {
      loading = undefined;
      throw cause;
    });
    const { violations } = await axe.run(
      { exclude: [[OVERLAY_TAG], ['acetate-toggle']] },
      {
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
        // Not WCAG rules, but what editors most often get wrong.
        rules: { 'heading-order': { enabled: true }, 'empty-heading': { enabled: true } },
        resultTypes: ['violations'],
        elementRef: true,
        iframes: false,
        preload: false,
      },
    );
    return violations;
  };
  const result = running.then(run);
  running = result.catch(() => {});
  return result;
}
