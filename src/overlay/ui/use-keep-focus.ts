import { useLayoutEffect } from 'react';
import { focusedElement } from './use-return-focus.ts';

/**
 * When a render of the caller drops focus, gives it back to the element that had it, which was only
 * moved, or else to the one that `fallback` finds.
 */
export function useKeepFocus(fallback: () => HTMLElement | null | undefined) {
  // Read while rendering: by the time of any effect, the browser has already dropped it.
  const focused = focusedElement();
  useLayoutEffect(() => {
    if (!focused || focusedElement()) return;
    (focused.isConnected ? focused : fallback())?.focus({ preventScroll: true });
  });
}
