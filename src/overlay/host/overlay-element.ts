type Parent = Element & { moveBefore?(node: Node, before: Node | null): void };

export const OVERLAY_TAG = 'acetate-overlay';

/** Events that begin inside the overlay and are none of the host's business. */
const KEPT_INSIDE = [
  'click',
  'dblclick',
  'contextmenu',
  'mousedown',
  'pointerdown',
  'touchstart',
  'beforeinput',
  'input',
  'copy',
  'cut',
  'paste',
  'drop',
];

export interface OverlayElement {
  element: HTMLElement;
  root: ShadowRoot;
  /** Covers the viewport in the top layer, and lets the pointer through. */
  layer: HTMLElement;
  remove(): void;
}

/**
 * Adds the overlay's element. It stands under `<html>` and draws in the top layer, so that neither a
 * host's z-index nor a transform on `body` can reach it.
 */
export function createOverlayElement(): OverlayElement {
  const element = document.createElement(OVERLAY_TAG);
  const root = element.attachShadow({ mode: 'open' });
  const layer = document.createElement('div');
  layer.className = 'layer';
  layer.popover = 'manual';
  layer.lang = 'en';
  root.append(layer);
  for (const type of KEPT_INSIDE) root.addEventListener(type, (event) => event.stopPropagation());

  const stopFollowing = followModals(element, layer);
  return {
    element,
    root,
    layer,
    remove() {
      stopFollowing();
      element.remove();
    },
  };
}

/** Whether an event that reached the window began inside the overlay. */
export function isFromOverlay({ target }: Event): boolean {
  return target instanceof Element && target.localName === OVERLAY_TAG;
}

/**
 * Keeps `element` under `<html>`, or inside the host's topmost modal dialog while one is open, since
 * a modal makes everything outside itself inert. Returns the clean-up.
 */
function followModals(element: HTMLElement, layer: HTMLElement): () => void {
  const dialogs = document.getElementsByTagName('dialog');
  let modals: Element[] = [];

  function settle() {
    const open: Element[] = [...dialogs].filter((dialog) => dialog.matches(':modal'));
    modals = [...new Set([...modals, ...open])].filter((dialog) => open.includes(dialog));
    const parent: Parent = modals.at(-1) ?? document.documentElement;
    if (element.parentNode === parent) return;

    // `moveBefore` keeps scroll positions and focus, but takes only a connected element.
    if (parent.moveBefore && element.isConnected) parent.moveBefore(element, null);
    else parent.append(element);
    layer.togglePopover(false);
    layer.showPopover();
    for (const dialog of layer.querySelectorAll<HTMLDialogElement>('dialog[open]')) {
      dialog.close();
      dialog.showModal();
    }
  }

  const observer = new MutationObserver(settle);
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ['open'] });
  settle();
  return () => observer.disconnect();
}
