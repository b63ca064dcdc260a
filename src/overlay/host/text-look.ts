// Reads how the host draws a text, so that an editor can lie over it unnoticed.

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

/** What rich text is drawn with, as far as it has a look of its own. */
const PARTS = `p, h1, h2, h3, h4, h5, h6, ul, ol, li, blockquote, pre, code, hr, table, th, td,
  figure, figcaption, a, strong, em, sub, sup`;

const COPIED_TO_PARTS = [
  ...['font-family', 'font-size', 'font-style', 'font-weight', 'line-height', 'letter-spacing'],
  ...['color', 'background-color', 'text-align', 'text-transform', 'text-decoration'],
  ...['margin-bottom', 'margin-inline', 'padding-block', 'padding-inline', 'vertical-align'],
  ...['border-top', 'border-bottom', 'border-inline-start', 'border-inline-end', 'border-radius'],
  ...['border-collapse', 'table-layout'],
];

/** The styles that make a field look like the text in `element`, and cover it. */
export function lookOfText(element: Element): Record<string, string> {
  const style = getComputedStyle(element);
  const look = Object.fromEntries(COPIED.map((name) => [name, style[name]]));
  return { ...look, backgroundColor: colourBehind(element) };
}

/** CSS rules that give each kind of part in a rich text the look of the first such part in `element`. */
export function lookOfBlocks(element: Element): string {
  const rules = new Map<string, string>();
  const paths = new Map<Element | null | undefined, string>();

  for (const part of element.querySelectorAll(PARTS)) {
    const around = paths.get(part.parentElement?.closest(PARTS)) ?? '&';
    const path = `${around} ${part.localName}`;
    paths.set(part, path);
    // The editor wraps its tables and pictures in a `div`.
    const following = `${around} :is(* + ${part.localName}, * + div > ${part.localName})`;
    const selector = part.previousElementSibling ? following : path;
    if (rules.has(selector)) continue;

    const style = getComputedStyle(part);
    const copied = COPIED_TO_PARTS.map((name) => `${name}: ${style.getPropertyValue(name)};`);
    if (!rules.has(path)) rules.set(path, copied.join(''));
    rules.set(selector, `${rules.get(selector) ?? ''} margin-top: ${style.marginTop};`);
  }
  return [...rules].map(([selector, rule]) => `${selector} { ${rule} }`).join('\n');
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
