const MOVING_EVENTS = ['scroll', 'resize', 'load', 'transitionend', 'animationend'];

/** Calls `onChange`, at most once a frame, when anything on the page may have moved. */
export function watchLayout(onChange: () => void): () => void {
  const watching = new AbortController();
  let frame = 0;
  const schedule = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      onChange();
    });
  };

  const options = { capture: true, passive: true, signal: watching.signal };
  // `load` on an image reaches the document but not the window; `resize` is the other way round.
  for (const type of MOVING_EVENTS)
    (type === 'resize' ? window : document).addEventListener(type, schedule, options);
  const sizes = new ResizeObserver(schedule);
  sizes.observe(document.documentElement);
  const changes = new MutationObserver(schedule);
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
