import { useLayoutEffect, useState } from 'react';

/** The focused element, looking into shadow roots. */
export function focusedElement(): HTMLElement | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element instanceof HTMLElement && element !== document.body ? element : undefined;
}

/** When the caller unmounts and takes focus with it, gives focus back to where it was before. */
export function useReturnFocus() {
  const [opener] = useState(focusedElement);
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => {
        if (!focusedElement()) opener?.focus({ preventScroll: true });
      }),
    [opener],
  );
}
