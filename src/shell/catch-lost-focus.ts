import { focusedElement } from '../ui/use-return-focus.ts';

const isGone = (element: Element) => !element.isConnected || element.matches(':disabled');

/**
 * When the focused control is removed or disabled and nothing else takes the focus, gives it to the
 * nearest thing around it that can, or else to a panel or the toolbar. Returns the clean-up.
 */
export function catchLostFocus(root: ShadowRoot): () => void {
  let path: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    path = event
      .composedPath()
      .filter(
        (target): target is HTMLElement => target instanceof HTMLElement && root.contains(target),
      );
  });
  // Chromium also sends this just before it removes the focused element.
  root.addEventListener('focusout', ({ target }) =>
    queueMicrotask(() => {
      if (target === path[0] && !isGone(target as Element)) path = [];
    }),
  );

  function refocus() {
    const fallbacks = [...root.querySelectorAll<HTMLElement>('.toolbar, .dock')].reverse();
    for (const element of [...path, ...fallbacks]) {
      const focused = focusedElement();
      if (focused && !isGone(focused)) return;
      element.focus({ preventScroll: true });
    }
  }

  // A frame later, so that a component with a better place for the focus goes first.
  const observer = new MutationObserver(
    () => path[0] && isGone(path[0]) && requestAnimationFrame(refocus),
  );
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => observer.disconnect();
}
