const MOVING_EVENTS = ['scroll', 'resize', 'load', 'transitionend', 'animationend'];

/** `isRedrawn` says that elements may have come, gone or changed their marks, and not only moved. */
type LayoutListener = (isRedrawn: boolean) => void;

const listeners = new Set<LayoutListener>();
let stopWatching: (() => void) | undefined;

/**
 * Calls `listener`, at most once a frame, when anything on the page may have moved. The page is
 * watched only while someone listens. Returns the clean-up.
 */
export function watchLayout(listener: LayoutListener): () => void {
  listeners.add(listener);
  stopWatching ??= startWatching();
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    stopWatching?.();
    stopWatching = undefined;
  };
}

function startWatching(): () => void {
  const watching = new AbortController();
  let frame = 0;
  let isRedrawn = false;

  function tell() {
    const wasRedrawn = isRedrawn;
    frame = 0;
    isRedrawn = false;
    for (const listener of listeners) listener(wasRedrawn);
  }
  const schedule = () => {
    frame ||= requestAnimationFrame(tell);
  };

  const options = { capture: true, passive: true, signal: watching.signal };
  // `load` on an image reaches the document but not the window; `resize` is the other way round.
  for (const type of MOVING_EVENTS)
    (type === 'resize' ? window : document).addEventListener(type, schedule, options);
  const sizes = new ResizeObserver(schedule);
  sizes.observe(document.documentElement);
  const changes = new MutationObserver((records) => {
    isRedrawn ||= records.some(({ type }) => type !== 'characterData');
    schedule();
  });
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  return () => {
    watching.abort();
    sizes.disconnect();
    changes.disconnect();
    cancelAnimationFrame(frame);
  };
}
