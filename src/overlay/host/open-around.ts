const CLOSED_CONTROL =
  '[aria-expanded=false]:not([aria-haspopup]), [role=tab][aria-selected=false]';

/**
 * Opens what hides an element as a pupil would, by its own control, and answers whether there was any.
 * A host may leave closed content undrawn. With no element, it is the control of the node that holds it.
 */
export function openAround(element: Element | undefined, holder: Element | undefined): boolean {
  const controls = element ? controlsAround(element) : [ownControlOf(holder)];
  const found = controls.filter((control) => control instanceof HTMLElement);
  for (const control of found) control.click();
  return found.length > 0;
}

function controlsAround(element: Element): (Element | null)[] {
  const controls = [];
  for (let part: Element | null = element; part; part = part.parentElement) {
    if (part.parentElement?.matches('details:not([open])') && !part.matches('summary'))
      controls.push(part.parentElement.querySelector(':scope > summary'));
    if (part.id)
      controls.push(
        document.querySelector(`[aria-controls~="${CSS.escape(part.id)}"]:is(${CLOSED_CONTROL})`),
      );
  }
  return controls;
}

function ownControlOf(holder: Element | undefined): Element | undefined {
  const own = [...(holder?.querySelectorAll(CLOSED_CONTROL) ?? [])].filter(
    (control) => control.closest('[data-node-id]') === holder,
  );
  // Among several, any would be a guess.
  return own.length === 1 ? own[0] : undefined;
}
