type Parent = Element & { moveBefore?(node: Node, before: Node | null): void };

/**
 * Keeps `element` under `<html>`, or inside the host's topmost modal dialog while one is open, since
 * a modal makes everything outside itself inert. Returns the clean-up.
 */
export function followModals(element: HTMLElement, layer: HTMLElement): () => void {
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
