import type { Atom } from 'jotai';
import type { ComponentType } from 'react';
import type { OperationName } from '../../api/index.ts';
import type {
  Asset,
  ComponentDefinition,
  ComposedSection,
  NodeLocation,
  TreeNode,
} from '../../model/index.ts';
import type { Store } from './atoms.ts';

/** Loads a component from its own chunk, as `() => import('./Thing.tsx')`. */
export type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

export type Icon = ComponentType<{ 'aria-hidden'?: boolean }>;

export type Side = 'left' | 'right';

export type MenuGroup = 'page' | 'app' | 'editor';

export interface PanelDefinition {
  key: string;
  title: string;
  /** For a host's panel, what its help button shows. */
  help?: string;
  /** Right by default. */
  side?: Side;
  /** In pixels. */
  width?: number;
  /** The panel that goes beneath this one when it is opened on an empty side. */
  parent?: string;
  /** With an icon, the panel gets a command of its own key, which opens it without props. */
  icon?: Icon;
  /** Where that command stands in the toolbar's menu. Without a group, it is only in the palette. */
  menu?: MenuGroup;
  /** Drawn on that command's button. */
  badge?: Command['badge'];
  /** The operation without which the panel is of no use. It hides or locks the panel. */
  operation?: OperationName;
  /** While the panel is in view, a click on the page selects without opening the properties over it. */
  usesSelection?: boolean;
  /** Props are JSON, so that the panel can be opened again after a reload. */
  load: Load<never>;
}

/** The selected node, with all that is known about it. */
export interface Subject {
  section: Asset;
  /** The section as the page shows it: its level, and the page that lists it. */
  placement: ComposedSection;
  node: TreeNode;
  location: NodeLocation;
  definition: ComponentDefinition | undefined;
}

/** A tab of the properties panel. */
export interface PropertyView {
  key: string;
  title: string;
  /** The view's whole name, where the tab has room for only a part of it. */
  label?: string;
  /** The view is hidden when the host has switched this off. */
  operation?: OperationName;
  /** It has a tab at all times. Any other view is under More until it is chosen. */
  isMain?: boolean;
  /** Tabs stand in rising order, whichever features they come from. */
  order: number;
  /** Whether the view applies. Always, by default. */
  when?(subject: Subject): boolean;
  load: Load<{ subject: Subject }>;
}

/** Something that the user can do. Toolbar, menus and shortcuts all read the same commands. */
export interface Command {
  id: string;
  title: string;
  icon: Icon;
  menu?: MenuGroup;
  /** Such as `Mod+Shift+Z`, where Mod is Cmd on a Mac and Ctrl elsewhere. The first is shown. */
  shortcuts?: string[];
  /**
   * Whether the shortcuts also work in the overlay's text fields: in all, or only in those whose
   * typing is edits. In neither by default, and never in a field of the host's.
   */
  whileTyping?: 'always' | 'edits';
  /** While the page is being used, these keys are the page's own when they are pressed there. */
  yieldsToPage?: boolean;
  /** The browser turns the keys into an event of its own, as for paste, so they are only shown. */
  isNative?: boolean;
  enabled?: Atom<boolean>;
  /** The operation that the command leads to. It hides or locks the command. */
  operation?: OperationName;
  /** Without the permission, a command shows a lock, unless this says that it is absent or runs anyway. */
  whenLocked?: 'hidden' | 'runs';
  /** Drawn on the corner of the command's button, such as a count. It loads with the shell. */
  badge?: ComponentType;
  run(store: Store): unknown;
}

/** All that the shell knows of a feature. Keep it light: everything else loads when needed. */
export interface Feature {
  panels?: PanelDefinition[];
  propertyViews?: PropertyView[];
  commands?: Command[];
  /** Drawn over the page, beneath the panels. Not lazy: a click must never slip through to the host. */
  canvasLayers?: ComponentType[];
}
