const MOVING_EVENTS = ['scroll', 'resize', 'load', 'transitionend', 'animationend'];

/** `isRedrawn` says that elements may have come, gone or changed their marks, and not only moved. */
type LayoutListener = (isRedrawn: boolean) => void;

const listeners = new Set<LayoutListener>();
let watcher: ReturnType<typeof startWatching> | undefined;

/**
 * Calls `listener` in the next frame, and then in each in which anything on the page may have moved.
 * The page is watched only while someone listens. Returns the clean-up.
 */
export function watchLayout(listener: LayoutListener): () => void {
  listeners.add(listener);
  watcher ??= startWatching();
  watcher.schedule();
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    watcher?.stop();
    watcher = undefined;
  };
}

function startWatching() {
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

  function stop() {
    watching.abort();
    sizes.disconnect();
    changes.disconnect();
    cancelAnimationFrame(frame);
  }
  return { schedule, stop };
}
