import {
  autoUpdate,
  computePosition,
  flip,
  offset,
  type Placement,
  platform,
  shift,
  size,
} from '@floating-ui/react';

const MARGIN = { padding: 8 };
const MAX_HEIGHT = 480;

const middleware = [
  offset(6),
  flip(MARGIN),
  shift(MARGIN),
  size({
    ...MARGIN,
    apply({ availableHeight, elements }) {
      elements.floating.style.maxHeight = `${Math.min(availableHeight, MAX_HEIGHT)}px`;
    },
  }),
];

/**
 * In the top layer, everything is measured from the window. The library's own platform would take a
 * margin on `<html>`, such as a left dock's inset, for a scroll bar.
 */
const inWindow: typeof platform = {
  ...platform,
  getElementRects: async ({ reference, floating }) => ({
    reference: (reference as Element).getBoundingClientRect().toJSON(),
    floating: { x: 0, y: 0, ...(await platform.getDimensions(floating)) },
  }),
  getClippingRect: () => ({
    x: 0,
    y: 0,
    width: visualViewport?.width ?? innerWidth,
    height: innerHeight,
  }),
  convertOffsetParentRelativeRectToViewportRelativeRect: ({ rect }) => rect,
};

/** Keeps a fixed element beside its anchor and inside the window. Returns the clean-up. */
export function keepBeside(
  anchor: Element,
  element: HTMLElement,
  placement: Placement,
): () => void {
  return autoUpdate(anchor, element, async () => {
    const { x, y } = await computePosition(anchor, element, {
      placement,
      middleware,
      strategy: 'fixed',
      platform: inWindow,
    });
    Object.assign(element.style, { inset: `${y}px auto auto ${x}px`, margin: '0' });
  });
}
