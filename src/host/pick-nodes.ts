import { type NodeRef, nodeAt, textOffsetAt } from './marked-nodes.ts';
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

export interface Pick extends NodeRef {
  textKey?: string;
  /** Where in that text the pointer was. */
  textOffset?: number;
}

interface PickListeners {
  onHover(node: NodeRef | undefined): void;
  onPick(pick: Pick): void;
}

/** Takes over presses on marked nodes, so that picking one never works it. Returns the clean-up. */
export function pickNodes({ onHover, onPick }: PickListeners): () => void {
  const picking = new AbortController();
  const options = { capture: true, signal: picking.signal };
  const nodeUnder = (event: Event) => (isFromOverlay(event) ? undefined : nodeAt(event.target));

  function takePress(event: Event) {
    const node = event.isTrusted ? nodeUnder(event) : undefined;
    if (!node) return;
    event.stopImmediatePropagation();
    // Touches and pointers keep their defaults, which are scrolling and the click itself.
    if (!/^(touch|pointer)/.test(event.type)) event.preventDefault();

    // The first click of two may have docked a panel and moved the page under the second.
    if (event.type !== 'click' || !(event instanceof MouseEvent) || event.detail > 1) return;
    onPick({ ...node, textOffset: textOffsetAt(event.clientX, event.clientY) });
  }

  for (const type of PRESS_EVENTS) addEventListener(type, takePress, options);
  addEventListener('pointerover', (event) => onHover(nodeUnder(event)), options);
  addEventListener('pointerout', (event) => event.relatedTarget ?? onHover(undefined), options);

  return () => {
    picking.abort();
    onHover(undefined);
  };
}
