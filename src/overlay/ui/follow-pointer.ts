const SCROLL_EDGE_PX = 48;
const SCROLL_SPEED = 0.4;

export interface Point {
  x: number;
  y: number;
}

/** What is being dragged. Exactly one of `onDrop` and `onCancel` is called, unless it is stopped. */
export interface Drag {
  /** Where its keys are heard. The drag must move focus inside, since no other keys come there. */
  root: Node;
  /** How many pixels a press travels to become a drag. */
  threshold: number;
  /** What scrolls when the pointer is near its top or bottom. */
  scrollerAt(point: Point): Element | null | undefined;
  onStart(point: Point): void;
  /** In each frame, since what is under a resting pointer may scroll. */
  onMove(point: Point): void;
  /** Decide where it lands from this point and what is on screen now. The last move may be behind. */
  onDrop(point: Point): void;
  /** After Escape, or a press that ended without travelling or was taken by the browser. */
  onCancel(): void;
}

/**
 * Follows a press by mouse, pen or finger to its end. Every drag in the overlay is one of these: on
 * the page, in the outline and in lists. It listens at window capture, ahead of a host that stops
 * events. Returns the way to stop it without a word.
 */
export function followPointer(press: PointerEvent, drag: Drag): () => void {
  const following = new AbortController();
  const options = { capture: true, signal: following.signal };
  /** Set once the press has become a drag. */
  let point: Point | undefined;
  let frame = 0;

  function stop() {
    following.abort();
    cancelAnimationFrame(frame);
  }

  function end(at?: Point) {
    stop();
    if (at) drag.onDrop(at);
    else drag.onCancel();
  }

  function move() {
    if (!point) return;
    frame = requestAnimationFrame(move);
    scrollNear(drag.scrollerAt(point), point);
    drag.onMove(point);
  }

  /** No key does anything else meanwhile. */
  function takeKey(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    if ((event as KeyboardEvent).key === 'Escape') end();
  }

  function follow({ type, pointerId, buttons, clientX: x, clientY: y }: PointerEvent) {
    if (pointerId !== press.pointerId) return;
    if (type === 'pointerup') return end(point && { x, y });
    if (type === 'pointercancel' || buttons === 0) return end();
    if (point) {
      point = { x, y };
    } else if (Math.hypot(x - press.clientX, y - press.clientY) >= drag.threshold) {
      point = { x, y };
      drag.root.addEventListener('keydown', takeKey, options);
      drag.onStart(point);
      move();
    }
  }

  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, follow, options);
  }
  return stop;
}

/** The element itself or its nearest ancestor that scrolls up and down, short of the page. */
export function scrollerOf(element: Element | null): Element | undefined {
  if (!element || element === document.body || element === document.documentElement) return;
  const scrolls =
    element.scrollHeight > element.clientHeight &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls ? element : scrollerOf(element.parentElement);
}

function scrollNear(scroller: Element | null | undefined, { y }: Point) {
  if (!scroller) return;
  const { top, bottom } =
    scroller === document.scrollingElement
      ? { top: 0, bottom: innerHeight }
      : scroller.getBoundingClientRect();
  const depth = (distance: number) =>
    Math.min(Math.max(SCROLL_EDGE_PX - distance, 0), SCROLL_EDGE_PX);
  const push = depth(bottom - y) - depth(y - top);
  if (push !== 0) scroller.scrollBy({ top: push * SCROLL_SPEED, behavior: 'instant' });
}
