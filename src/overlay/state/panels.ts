import { atom } from 'jotai';
import { isEqual, type JsonObject } from '../../model/index.ts';
import { tabAtom } from './atoms.ts';
import { hostAtom } from './host.ts';
import type { PanelDefinition, Side } from './manifest.ts';
import { panelsAtom } from './registry.ts';
import { reportErrorAtom } from './toasts.ts';
import { confirmDiscardAtom, unsavedPanelsAtom } from './unsaved.ts';

const DEFAULT_PANEL_WIDTH = 400;

interface StoredDock {
  stack: { key: string; props?: JsonObject }[];
  minimized?: boolean;
}

export interface OpenPanel {
  definition: PanelDefinition;
  props?: JsonObject;
}

/** One side's panels, the visible one last. */
export interface Dock {
  stack: OpenPanel[];
  minimized: boolean;
  /** How much of the window it takes: nothing when empty or minimized. */
  width: number;
}

const storedAtom = tabAtom<Partial<Record<Side, StoredDock>>>('panels', {});

export const docksAtom = atom((get): Record<Side, Dock> => {
  const read = (side: Side): Dock => {
    const { stack: stored = [], minimized = false } = get(storedAtom)[side] ?? {};
    const stack = stored.flatMap(({ key, props }) => {
      const definition = get(panelsAtom).get(key);
      return definition ? [{ definition, props }] : [];
    });
    const top = minimized ? undefined : stack.at(-1)?.definition;
    return { stack, minimized, width: top ? (top.width ?? DEFAULT_PANEL_WIDTH) : 0 };
  };
  return { left: read('left'), right: read('right') };
});

/** The keys of the panels in view. */
export const visiblePanelsAtom = atom((get) =>
  Object.values(get(docksAtom)).flatMap(({ stack, minimized }) =>
    minimized ? [] : (stack.at(-1)?.definition.key ?? []),
  ),
);

/** Only the top panel is mounted, so any change of it first asks about its unsaved form. */
const setDockAtom = atom(null, (get, set, side: Side, dock: StoredDock) => {
  // Each click on the page asks for the properties panel, which is usually open already.
  if (isEqual(dock, get(storedAtom)[side])) return;
  const top = get(storedAtom)[side]?.stack.at(-1);
  function change() {
    // A form may have been saved, and have closed itself, while the question was open.
    const isClosed = !get(storedAtom)[side]?.stack.some(({ key }) => key === top?.key);
    const stack = dock.stack.filter((entry) => !(isClosed && entry === top));
    set(storedAtom, { ...get(storedAtom), [side]: { ...dock, stack } });
  }
  const losesChanges =
    top && get(unsavedPanelsAtom).includes(top.key) && !isEqual(top, dock.stack.at(-1));
  if (losesChanges) set(confirmDiscardAtom, top.key).then((yes) => yes && change());
  else change();
});

/** Opens a panel on top of its side. One that is in the stack already is gone back to. */
export const openPanelAtom = atom(null, (get, set, key: string, props?: JsonObject) => {
  const definition = get(panelsAtom).get(key);
  if (!definition) return set(reportErrorAtom, `There is no panel with the key "${key}".`);

  const { side = 'right', parent } = definition;
  const { stack = [] } = get(storedAtom)[side] ?? {};
  const seeded = stack.length === 0 && parent ? [{ key: parent, props }] : stack;
  const index = seeded.findIndex((entry) => entry.key === key);
  set(setDockAtom, side, {
    stack: [...(index < 0 ? seeded : seeded.slice(0, index)), { key, props }],
  });
});

/** Closes a panel and those above it, showing the one beneath. */
export const closePanelAtom = atom(null, (get, set, key: string) => {
  const side = get(panelsAtom).get(key)?.side ?? 'right';
  const { stack = [] } = get(storedAtom)[side] ?? {};
  const index = stack.findIndex((entry) => entry.key === key);
  if (index >= 0) set(setDockAtom, side, { stack: stack.slice(0, index) });
});

/** Closes a panel whose form has just been saved, without asking about its changes. */
export const finishPanelAtom = atom(null, (_get, set, key: string) => {
  set(unsavedPanelsAtom, (keys) => keys.filter((other) => other !== key));
  set(closePanelAtom, key);
});

export const closeDockAtom = atom(null, (_get, set, side: Side) =>
  set(setDockAtom, side, { stack: [] }),
);

export const minimizeDockAtom = atom(null, (get, set, side: Side, minimized: boolean) => {
  set(setDockAtom, side, { stack: get(storedAtom)[side]?.stack ?? [], minimized });
});

/** For a toolbar button: opens the panel, or closes its side if it is the one in view. */
export const togglePanelAtom = atom(null, (get, set, key: string) => {
  if (!get(visiblePanelsAtom).includes(key)) return set(openPanelAtom, key);
  set(closeDockAtom, get(panelsAtom).get(key)?.side ?? 'right');
});

/** Opens a panel and moves the focus to it, even if it was in view already. */
export const focusPanelAtom = atom(null, (get, set, key: string) => {
  set(openPanelAtom, key);
  get(hostAtom).root.querySelector<HTMLElement>(`[data-panel="${key}"]`)?.focus();
});
