import {
  autoUpdate,
  computePosition,
  flip,
  offset,
  type Placement,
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
    });
    Object.assign(element.style, { inset: `${y}px auto auto ${x}px`, margin: '0' });
  });
}
