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

  const { app, apiUrl, atlasUrl, catalogue, token } = dataset;
  const mode = dataset.mode as AcetateOptions['mode'];
  if (token) window.Acetate.init({ app, apiUrl, atlasUrl, catalogue, mode, getToken: () => token });
}
