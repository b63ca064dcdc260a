// The entry for a script tag: /acetate/loader.js.
import type { AcetateOptions } from '../src/shell/contract.ts';
import { createLoader } from './create-loader.ts';

/** The overlay's hashed file name, which the build fills in. */
declare const OVERLAY_FILE: string;

const { src, dataset } = document.currentScript as HTMLScriptElement;

if (!window.Acetate?.init) {
  const overlayUrl = new URL(OVERLAY_FILE, src);
  window.Acetate = createLoader(() =>
    import(overlayUrl.href).catch((error) => {
      // Firefox remembers a failed import, so the next attempt needs another address.
      overlayUrl.search += 'r';
      throw error;
    }),
  );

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
