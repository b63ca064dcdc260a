import { elementsOf, type NodeRef } from './marked-nodes.ts';

const COPIED = [
  'fontFamily',
  'fontSize',
  'fontStyle',
  'fontWeight',
  'lineHeight',
  'letterSpacing',
  'wordSpacing',
  'textAlign',
  'textTransform',
  'direction',
  'color',
  'paddingTop',
  'paddingRight',
  'paddingBottom',
  'paddingLeft',
] as const;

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

/** The styles that make a field look like the text in `element`, and cover it. */
export function lookOfText(element: Element): Record<string, string> {
  const style = getComputedStyle(element);
  const look = Object.fromEntries(COPIED.map((name) => [name, style[name]]));
  return { ...look, backgroundColor: colourBehind(element) };
}

/** The nearest solid background. Over a picture, white or black, whichever the text shows on. */
function colourBehind(element: Element): string {
  for (let holder: Element | null = element; holder; holder = holder.parentElement) {
    const { backgroundColor, backgroundImage } = getComputedStyle(holder);
    if (backgroundImage !== 'none') break;
    if (!/^rgba|\//.test(backgroundColor)) return backgroundColor;
  }
  return `oklch(from ${getComputedStyle(element).color} clamp(0, (0.62 - l) * 1000, 1) 0 0)`;
}
