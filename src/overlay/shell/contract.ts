// What the loader and the overlay agree on. Types only, so the loader takes on no code by it.
import type { ClientOptions } from '../../api/index.ts';
import type { JsonObject } from '../../model/index.ts';
import type { EditingOptions } from '../engine/targets.ts';
import type { HostOptions, LoaderLink } from '../host/contract.ts';

export type {
  AcetateEvents,
  Emit,
  HostPanel,
  LauncherEntry,
  LoaderLink,
  PanelApi,
} from '../host/contract.ts';
export type { FRAME_LINK } from '../host/frame.ts';

export interface AcetateOptions extends HostOptions, ClientOptions, EditingOptions {}

/** A mounted overlay, as the loader holds it. */
export interface Overlay {
  open(panelKey: string, props?: JsonObject): void;
  /** Takes each key and focus event at window capture, ahead of the host's listeners. */
  intercept(event: Event): void;
  /** Saves what is pending. If that fails, asks the editor whether to leave all the same. */
  mayClose(): Promise<boolean>;
  unmount(): void;
}

export interface OverlayModule {
  mount(options: AcetateOptions, loader: LoaderLink): Overlay;
}
