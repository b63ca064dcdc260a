// The entry for a bundler: `import { Acetate } from 'acetate-editor'`.
import { type Acetate as AcetateApi, createLoader } from './create-loader.ts';

export type {
  AcetateEvents,
  AcetateOptions,
  HostPanel,
  LauncherEntry,
  PanelApi,
} from '../src/overlay/shell/contract.ts';
export type Acetate = AcetateApi;

const nothing = async () => {};

/** While rendering on a server there is no page to lay anything over. */
const inert: Acetate = {
  init: nothing,
  toggle: nothing,
  open: nothing,
  on: () => nothing,
  destroy: nothing,
};

function shared(): Acetate {
  // biome-ignore lint/style/noRestrictedImports: the build points this at the overlay's own bundle
  const loadOverlay = () => import('../src/overlay/shell/mount.tsx');
  if (!window.Acetate?.init) window.Acetate = createLoader(loadOverlay);
  return window.Acetate;
}

/** The same object as `window.Acetate`. */
export const Acetate: Acetate = typeof window === 'undefined' ? inert : shared();
