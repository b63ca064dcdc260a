export function isColor(css: string): boolean {
  return CSS.supports('color', css) && !/^(inherit|initial|unset|revert)|var\(/i.test(css);
}

let context: OffscreenCanvasRenderingContext2D | null = null;

/** A CSS colour as the `#rrggbb` that a colour input needs, or black where there is no such form. */
export function toHex(css: string): string {
  context ??= new OffscreenCanvas(1, 1).getContext('2d');
  // A canvas ignores what is no colour, and would keep the last one.
  for (const style of ['#000000', css]) if (context) context.fillStyle = style;
  const normalized = String(context?.fillStyle);
  return normalized.startsWith('#') ? normalized : '#000000';
}
