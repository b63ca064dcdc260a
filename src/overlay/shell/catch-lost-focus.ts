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
    // While the interface starts anew, as on entering a draft, the loss waits for it.
    if (!path[0] || !isGone(path[0]) || fallbacks.length === 0) return;
    // Each loss is caught once, and never while the host's page has the focus.
    const around = path;
    path = [];
    const { activeElement, body } = document;
    if (activeElement && activeElement !== body && activeElement !== root.host) return;

    for (const element of [...around, ...fallbacks]) {
      if (root.activeElement && !isGone(root.activeElement)) return;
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
