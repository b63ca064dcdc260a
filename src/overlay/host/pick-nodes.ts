import { caretAt, type NodeRef, nodeAt, offsetOfCaret } from './marked-nodes.ts';
import { isFromOverlay } from './overlay-element.ts';

/** Every way in which a press could reach a pupil's control. */
const PRESS_EVENTS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
  'click',
  'dblclick',
  'auxclick',
];

/** A press that travels this many pixels is a drag, and no click. */
export const DRAG_THRESHOLD = 6;

export interface Pick extends NodeRef {
  textKey?: string;
  /** Where in that text the pointer was, as a place in the page and as a count of letters. */
  caret?: Range;
  textOffset?: number;
}

interface PickListeners {
  onHover(node: NodeRef | undefined): void;
  /** A pointer went down on a node: perhaps the start of a drag. */
  onPress(node: NodeRef, event: PointerEvent): void;
  onPick(pick: Pick): void;
  onDoublePick(pick: Pick): void;
}

/** Takes over presses on marked nodes, so that picking one never works it. Returns the clean-up. */
export function pickNodes({ onHover, onPress, onPick, onDoublePick }: PickListeners): () => void {
  const picking = new AbortController();
  const options = { capture: true, signal: picking.signal };
  const nodeUnder = (event: Event) => (isFromOverlay(event) ? undefined : nodeAt(event.target));
  let lastPick: Pick | undefined;
  let pressedAt: PointerEvent | undefined;

  function takePress(event: Event) {
    if (!event.isTrusted) return;
    const node = nodeUnder(event);
    const clicks = event instanceof MouseEvent ? event.detail : 0;
    // The first click of two may have docked a panel, so the second can land on anything at all.
    const repeated = clicks > 1 ? lastPick : undefined;
    if (!node && !repeated) {
      if (event.type === 'mousedown') lastPick = undefined;
      return;
    }

    // The end of a press must still reach the drag's own listener on the window.
    if (event.type === 'pointerup') event.stopPropagation();
    else event.stopImmediatePropagation();
    // Touches and pointers keep their defaults, which are scrolling and the click itself.
    if (!/^(touch|pointer)/.test(event.type)) event.preventDefault();

    if (repeated) {
      if (event.type === 'dblclick') onDoublePick(repeated);
    } else if (node && event.type === 'pointerdown') {
      pressedAt = event as PointerEvent;
      onPress(node, pressedAt);
    } else if (node && event.type === 'click') {
      const { clientX, clientY } = event as MouseEvent;
      const travel =
        pressedAt && clicks > 0
          ? Math.hypot(clientX - pressedAt.clientX, clientY - pressedAt.clientY)
          : 0;
      if (travel >= DRAG_THRESHOLD) return;
      const caret = caretAt(clientX, clientY);
      lastPick = { ...node, caret, textOffset: offsetOfCaret(caret) };
      // As any click would, had its default not been taken away.
      getSelection()?.removeAllRanges();
      onPick(lastPick);
    }
  }

  for (const type of PRESS_EVENTS) addEventListener(type, takePress, options);
  addEventListener('pointerover', (event) => onHover(nodeUnder(event)), options);
  addEventListener('pointerout', (event) => event.relatedTarget ?? onHover(undefined), options);

  return () => {
    picking.abort();
    onHover(undefined);
  };
}
