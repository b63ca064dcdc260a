// The entry for a script tag: /acetate/loader.js.
import { createLoader } from './create-loader.ts';

/** The overlay's hashed file name, which the build fills in. */
declare const OVERLAY_FILE: string;

const { src, dataset } = document.currentScript as HTMLScriptElement;

if (!window.Acetate?.init) {
  window.Acetate = createLoader(() => import(new URL(OVERLAY_FILE, src).href));

  const { app, apiUrl, atlasUrl, catalogue, token } = dataset;
  if (token) window.Acetate.init({ app, apiUrl, atlasUrl, catalogue, getToken: () => token });
}
