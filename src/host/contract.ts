// What a host app tells the overlay, and what it hears back.
import type { ComponentDefinition, HostAdapter } from '../model/index.ts';

export interface HostOptions {
  /** The product id. The backend's first app by default. */
  app?: string;
  /** The host's component definitions: the URL of a JSON list, or a function that loads them. */
  catalogue?: string | (() => Promise<ComponentDefinition[]>);
  /** Gives instant preview. Without one, the page reloads to show a save. */
  host?: HostAdapter;
  /** Whether docked panels narrow the page so that they hide none of it. True by default. */
  inset?: boolean;
  /** The base URL of Atlas, the external content tool. Without it, links to Atlas are disabled. */
  atlasUrl?: string;
  /** Where Atlas has an asset's screens, with `{id}` for the asset. */
  atlasPaths?: { asset?: string; relationships?: string };
}

export interface AcetateEvents {
  toggle: { on: boolean };
  /** The server has stored edits to these assets. */
  save: { assetIds: string[] };
  /** Something failed in the overlay. The host app is unaffected. */
  error: { message: string; cause?: unknown };
}

export type Emit = <Name extends keyof AcetateEvents>(
  name: Name,
  detail: AcetateEvents[Name],
) => void;

/** What the overlay may ask of the loader. */
export interface LoaderLink {
  emit: Emit;
  switchOff(): void;
}
