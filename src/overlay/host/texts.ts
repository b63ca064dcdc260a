// Finds the texts that a host has marked.
import { elementsOf, type NodeRef, nodeAt } from './marked-nodes.ts';

/** The room to keep around a line: for the toolbars above and below, and for what is added next. */
const ROOM = { top: 56, bottom: 280 };

/** The element that holds one of a node's own texts, as opposed to a descendant's of the same key. */
export function textElementOf(ref: NodeRef, key: string): Element | undefined {
  const selector = `[data-text-key="${CSS.escape(key)}"]`;
  return elementsOf(ref)
    .flatMap((node) =>
      [node, ...node.querySelectorAll(selector)].filter(
        (text) => text.closest('[data-node-id]') === node,
      ),
    )
    .find((text) => text.matches(selector));
}

/** The next text in view, or the one before. It never leaves the level, as for the site's footer. */
export function textBeside(ref: NodeRef, key: string, direction: -1 | 1) {
  const current = textElementOf(ref, key);
  if (!current) return undefined;
  const all = [...document.querySelectorAll('[data-text-key]')];
  const index = all.indexOf(current);
  const others = direction < 0 ? all.slice(0, index).reverse() : all.slice(index + 1);
  const next = nodeAt(others.find((text) => text.checkVisibility()) ?? null);
  const isInLevel = next?.textKey && next.owner === nodeAt(current)?.owner;
  return isInLevel ? { ...next, textKey: String(next.textKey) } : undefined;
}

/** Scrolls whatever holds a text, just far enough to show one of its lines. */
export function scrollToLine(scroller: Element | Window, line: { top: number; bottom: number }) {
  const top =
    Math.min(line.top - ROOM.top, 0) + Math.max(line.bottom - innerHeight + ROOM.bottom, 0);
  if (top !== 0) scroller.scrollBy({ top, behavior: 'instant' });
}
