// The entry for a script tag: /acetate/loader.js.
import type { AcetateOptions } from '../src/overlay/shell/contract.ts';
import { createLoader } from './create-loader.ts';

/** The hashed names of the overlay's file and of those that it imports. The build fills them in. */
declare const OVERLAY_FILE: string;
declare const OVERLAY_CHUNKS: string[];

const { src, dataset } = document.currentScript as HTMLScriptElement;

if (!window.Acetate?.init) {
  const overlayUrl = new URL(OVERLAY_FILE, src);
  window.Acetate = createLoader(() => {
    // Asked for side by side, which saves a round trip. The overlay's own import reports a failure.
    for (const chunk of OVERLAY_CHUNKS) import(new URL(chunk, src).href).catch(() => {});
    return import(overlayUrl.href).catch((error) => {
      // Firefox remembers a failed import, so the next attempt needs another address.
      overlayUrl.search += 'r';
      throw error;
    });
  });

  const { app, apiUrl, atlasUrl, docsUrl, catalogue, mode, routes, token } = dataset;
  const options = { app, apiUrl, atlasUrl, docsUrl, catalogue, mode, routes: parse(routes) };
  if (token) window.Acetate.init({ ...(options as AcetateOptions), getToken: () => token });
}

/** What is not JSON stays a string, for the overlay to name as a wrong option. */
function parse(text: string | undefined): unknown {
  try {
    return text && JSON.parse(text);
  } catch {
    return text;
  }
}
