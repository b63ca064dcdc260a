// The allow-list. All stored MathML is drawn through it, whoever wrote it.
import { type JsonObject, textOf } from '../../json/json.ts';

/** Presentation MathML that runs no code, loads nothing and links nowhere. */
export const ALLOWED_ELEMENT =
  /^(m(ath|[ino]|text|space|row|frac|sqrt|root|style|padded|phantom|sub|sup|subsup|under|over|underover|multiscripts|prescripts|table|tr|td|enclose)|none|semantics|annotation)$/;

/** There is no `style` or `class`: `data-look` names the rules of `maths.css` that apply. */
export const ALLOWED_ATTRIBUTES =
  /\s(accent(?:under)?|(?:column|row)span|depth|height|width|displaystyle|fence|form|largeop|linethickness|[lr]space|math(?:background|color|size|variant)|m(?:ax|in)size|movablelimits|notation|scriptlevel|separator|stretchy|symmetric|voffset|data-look)="([\w #%.+-]*)"/g;

const TOKEN = /<(\/?)(\w+)([\s/][^<>]*)?>|([^<]+)|</g;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' };
export const MAX_DEPTH = 99;

/** Makes one element in the MathML namespace. A string among `children` is text, and never markup. */
export type CreateMathElement<Drawn> = (
  tag: string,
  attributes: Record<string, string>,
  children: (Drawn | string)[],
) => Drawn;

/**
 * Draws a `math` or `mathBlock` node. Attributes that are not on the list are left out. Leaving out an
 * element could make another expression, so then, as after a mistake, it answers the LaTeX as text.
 */
export function drawMath<Drawn>(
  { type, attrs }: { type: string; attrs?: JsonObject },
  create: CreateMathElement<Drawn>,
): Drawn | string {
  const open: [tag: string, attributes: Record<string, string>, children: (Drawn | string)[]][] =
    [];
  for (const [, closes, tag = '', rest = '', text] of textOf(attrs?.mathml).matchAll(TOKEN)) {
    if (text) {
      // An entity that is not decoded would be drawn as its name.
      if (/&(?!(lt|gt|amp|quot);)/.test(text)) break;
      open.at(-1)?.[2].push(text.replace(/&(\w+);/g, (_, name) => ENTITIES[name] as string));
      continue;
    }
    if (!ALLOWED_ELEMENT.test(tag) || open.length > MAX_DEPTH) break;
    if (!closes) {
      const found = [...rest.matchAll(ALLOWED_ATTRIBUTES)].map((match) => match.slice(1));
      open.push([tag, Object.fromEntries(found), []]);
      if (!rest.endsWith('/')) continue;
    }
    const [opened, attributes, children = []] = open.pop() ?? [];
    const parent = open.at(-1);
    if (opened !== tag || !parent !== (tag === 'math')) break;
    if (!parent)
      return create(
        tag,
        { 'data-math': '', display: type === 'math' ? 'inline' : 'block' },
        children,
      );
    parent[2].push(create(tag, { ...attributes }, children));
  }
  return textOf(attrs?.latex);
}
