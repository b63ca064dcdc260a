import { isSafeUrl, own, type RichMark } from '../../../model/index.ts';
import { type Tag, textIn } from './markup.ts';
import type { Notes } from './notes.ts';
import type { Style } from './styles.ts';

/** The emphasis in force at a place, and the address that it links to. */
export interface Emphasis {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  code?: boolean;
  shift?: 'subscript' | 'superscript';
  link?: RichMark;
}

const BY_TAG: Record<string, Emphasis> = {
  b: { bold: true },
  strong: { bold: true },
  dt: { bold: true },
  summary: { bold: true },
  i: { italic: true },
  em: { italic: true },
  cite: { italic: true },
  var: { italic: true },
  u: { underline: true },
  s: { strike: true },
  strike: { strike: true },
  del: { strike: true },
  code: { code: true },
  kbd: { code: true },
  samp: { code: true },
  tt: { code: true },
  sub: { shift: 'subscript' },
  sup: { shift: 'superscript' },
};

const TO_A_NOTE = /^#(user-content-)?(_?(footnote|endnote|ftnt?|edn|fn)|cite_note)/;

export function emphasisIn(tag: Tag, style: Style, around: Emphasis, notes: Notes): Emphasis {
  const emphasis = { ...around, ...own(BY_TAG, tag.name) };
  const weight = style['font-weight'];
  const line = style['text-decoration-line'] ?? style['text-decoration'] ?? '';
  // Headings and header cells are bold by being what they are.
  if (weight && weight !== 'inherit' && !/^(h\d|th)$/.test(tag.name))
    emphasis.bold = weight.startsWith('bold') || Number(weight) >= 600;
  if (style['font-style']) emphasis.italic = /italic|oblique/.test(style['font-style']);
  if (line.includes('underline')) emphasis.underline = true;
  if (line.includes('line-through')) emphasis.strike = true;
  if (style['vertical-align'] === 'sub') emphasis.shift = 'subscript';
  if (style['vertical-align'] === 'super') emphasis.shift = 'superscript';

  const href = tag.name === 'a' && tag.attributes.href?.trim();
  if (!href) return emphasis;
  const { title, 'data-page': page } = tag.attributes;
  if (/^([a-z][a-z\d+.-]*:|\/)/i.test(href) && isSafeUrl(href))
    emphasis.link = {
      type: 'link',
      attrs: { href, ...(title && { title }), ...(page && { page }) },
    };
  else if (!TO_A_NOTE.test(href) && textIn(tag).trim()) notes.add('link', textIn(tag));
  return emphasis;
}

export function marksOf({ link, code, shift, ...plain }: Emphasis): RichMark[] {
  // Code takes no other mark, and a link is underlined by being one.
  if (code && !link) return [{ type: 'code' }];
  const types = (['bold', 'italic', 'strike', 'underline'] as const).filter(
    (type) => plain[type] && !(link && type === 'underline'),
  );
  return [
    ...(link ? [link] : []),
    ...[...types, ...(shift ? [shift] : [])].map((type) => ({ type })),
  ];
}
