import { followModals } from './follow-modals.ts';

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
