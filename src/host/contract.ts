// What a host app tells the overlay, and what it hears back.
import type { ComponentDefinition, HostAdapter } from '../model/index.ts';

/** One tool of the launcher. It leads to a `panel`, a `link` or a `url`; with none it is disabled. */
export interface LauncherEntry {
  id: string;
  /** `products`, `content`, `customers`, `accounts`, `design-research`, `utilities`, or a new title. */
  group: string;
  title: string;
  subtitle?: string;
  description?: string;
  /** A further note, shown with the tool's details. */
  info?: string;
  tags?: string[];
  /** The key of one of the overlay's panels, whose own lock then applies. */
  panel?: string;
  /** A path in the host app. */
  link?: string;
  /** Another site, opened in a new tab. */
  url?: string;
  /** Any one of them unlocks it. An empty list allows everyone. */
  permissions?: string[];
  deprecated?: boolean;
}

export interface LauncherOptions {
  /** By entry id: where it leads, or false to leave it out. */
  urls?: Record<string, string | false>;
  /** More entries. One with a built-in entry's id takes its place. */
  entries?: LauncherEntry[];
}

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
  launcher?: LauncherOptions;
  /** The base URL of the host's own help pages: Markdown at `/docs/{group}/{item}` beneath it. */
  docsUrl?: string;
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
