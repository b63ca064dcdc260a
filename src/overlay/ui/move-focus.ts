import type { KeyboardEvent } from 'react';

const STEPS = {
  horizontal: { ArrowLeft: -1, ArrowRight: 1 },
  vertical: { ArrowUp: -1, ArrowDown: 1 },
};

/**
 * Arrow keys, Home and End for a menu, a tab list or a toolbar: moves focus among the items that
 * match `selector`, and returns the one that it moved to.
 */
export function moveFocus(
  event: KeyboardEvent<HTMLElement>,
  selector: string,
  axis: keyof typeof STEPS,
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)].filter((item) =>
    item.checkVisibility(),
  );
  const current = items.indexOf(event.target as HTMLElement);
  const steps: Record<string, number> = { ...STEPS[axis], Home: -current, End: -current - 1 };
  const step = steps[event.key];
  if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return undefined;

  event.preventDefault();
  event.stopPropagation();
  const next = items.at((current + step) % items.length);
  next?.focus();
  return next;
}

/** A key handler that keeps Escape for the topmost layer: the first to hear it. */
export function onEscape(close: () => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  };
}
