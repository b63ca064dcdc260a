// What a host app tells the overlay, and what it hears back.
import type {
  Assets,
  ComponentDefinition,
  ComposedPage,
  Edit,
  HostAdapter,
  JsonObject,
  Routes,
  TreeNode,
} from '../../model/index.ts';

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

/** What a host's own panel can see and do. */
export interface PanelApi {
  /** What `open` was given. */
  props: JsonObject;
  /** The page as the editor shows it, unsaved edits included. */
  getPage(): ComposedPage | undefined;
  getSelection(): { section: string; node: TreeNode } | undefined;
  /** Calls the listener when either changes, until the panel closes. Returns an earlier clean-up. */
  subscribe(listener: () => void): () => void;
  /** Makes one step, which is previewed, saved and undone like any other. False if it is refused. */
  commit(label: string, build: (assets: Assets) => Edit[]): boolean;
  notify(message: string): void;
  open(panelKey: string, props?: JsonObject): void;
  close(): void;
}

/** A panel that the host draws itself, with any framework or none. */
export interface HostPanel {
  key: string;
  title: string;
  /** A sentence or two for the panel's help button. */
  help?: string;
  /** Right by default. */
  side?: 'left' | 'right';
  /** In pixels. */
  width?: number;
  /** Whether it is listed in the toolbar's menu. True by default. */
  toolbar?: boolean;
  /** Draws into `element`, which is in the overlay's shadow root. Returns the clean-up. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function without a clean-up returns nothing
  mount(element: HTMLElement, api: PanelApi): void | (() => void);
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
  panels?: HostPanel[];
  /** How the host's addresses differ from Acetate's paths. The runtime's store takes its own. */
  routes?: Routes;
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
  /** Imports an address in a way that hosts' bundlers leave alone. */
  importUrl(url: string): Promise<unknown>;
  emit: Emit;
  switchOff(): void;
  /** Has this CSS make room on the page, and on the tab's next page while the overlay is loading. */
  inset(css: string): void;
}
