export function isColor(css: string): boolean {
  return CSS.supports('color', css) && !/^(inherit|initial|unset|revert)|var\(/i.test(css);
}

/** A CSS colour as the `#rrggbb` that a colour input needs, or black where there is no such form. */
export function toHex(css: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (context) context.fillStyle = css;
  const normalized = String(context?.fillStyle);
  return normalized.startsWith('#') ? normalized : '#000000';
}
