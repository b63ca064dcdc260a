// An SVG is written anew from what is known to only draw. It can then run nothing and fetch nothing,
// even when it has been saved and is opened without the headers that it was served with.
import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sax, { type QualifiedAttribute, type QualifiedTag } from 'sax';
import { type Cleaned, damaged, type Source } from './cleaned.ts';

const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';

const ELEMENTS = new Set(
  `svg g a defs symbol use switch view title desc style path rect circle ellipse line polyline polygon
  text tspan textPath image marker pattern clipPath mask linearGradient radialGradient stop filter
  animate animateMotion animateTransform set mpath`.split(/\s+/),
);
const isDrawing = ({ uri, local }: QualifiedTag) =>
  (uri === SVG || uri === '') && (ELEMENTS.has(local) || /^fe[A-Z][A-Za-z]+$/.test(local));

const ACTIVE_ATTRIBUTE = /^(on|ping$|base$|src$)/i;
/** A part of this file, or a picture or font that is spelt out in it. */
const WITHIN = String.raw`#|data:(image\/(png|jpe?g|gif|webp)|font\/|application\/(x-)?font)`;
const INNER_LINK = new RegExp(`^\\s*(${WITHIN})`, 'i');
const OUTER_URL = new RegExp(String.raw`url\((?![\s'"]*(${WITHIN}))[^)]*\)?`, 'gi');
const MAX_ENTITY_LENGTH = 500;
const MAX_WRITTEN_LENGTH = 20_000_000;
const PIXELS_PER = { px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, em: 16 };

export async function cleanSvg(source: Source): Promise<Cleaned> {
  const bytes = await readFile(source.path);
  try {
    const encoding = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(
      bytes.toString('latin1', 0, 100),
    )?.[1];
    const { markup, root } = rewrite(legacyHookDecode(bytes, encoding));
    return { type: 'image/svg+xml', content: Buffer.from(markup), ...sizeOf(root) };
  } catch {
    throw damaged(source);
  }
}

function rewrite(text: string): { markup: string; root: QualifiedTag } {
  const parser = sax.parser(true, { xmlns: true });
  /** The name under which each open element was written. Undefined for one that is left out. */
  const open: (string | undefined)[] = [];
  let root: QualifiedTag | undefined;
  let markup = '';
  let css = '';

  function write(more: string) {
    markup += more;
    if (markup.length > MAX_WRITTEN_LENGTH) throw new Error('Its entities make it too long.');
  }

  parser.onerror = (error) => {
    throw error;
  };
  // Illustrator names its namespaces and styles by entities. One that refers to anything is not taken.
  parser.ondoctype = (doctype) => {
    for (const [, name = '', value = ''] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+"([^"&<]*)"/g))
      if (value.length <= MAX_ENTITY_LENGTH) parser.ENTITIES[name] = value;
  };
  parser.onopentag = (opened) => {
    const tag = opened as QualifiedTag;
    const parent = open.at(-1);
    const isKept =
      (!root || (parent && parent !== 'style')) && isDrawing(tag) && !animatesLink(tag);
    // What a link holds is still drawn.
    const name = tag.local !== 'a' ? tag.local : /^(text|tspan)/.test(parent ?? '') ? 'tspan' : 'g';
    open.push(isKept ? name : undefined);
    if (!isKept) return;
    const namespaces = root ? '' : ` xmlns="${SVG}" xmlns:xlink="${XLINK}"`;
    const attributes = Object.values(tag.attributes).map((each) => writeAttribute(each, tag));
    write(`<${name}${namespaces}${attributes.join('')}>`);
    root ??= tag;
  };
  parser.ontext = parser.oncdata = (words) => {
    // A style sheet is judged whole, since a comment could stand in the middle of a word.
    if (open.at(-1) === 'style') css += words;
    else if (open.at(-1)) write(escapeXml(words));
  };
  parser.onclosetag = () => {
    const name = open.pop();
    if (name === 'style') write(escapeXml(withoutFetches(css)));
    if (name === 'style') css = '';
    if (name) write(`</${name}>`);
  };

  parser.write(text.trimStart()).close();
  if (root?.local !== 'svg') throw new Error('There is no <svg>.');
  return { markup, root };
}

function animatesLink({ attributes: { attributeName } }: QualifiedTag): boolean {
  const target = attributeName?.value.trim().split(':').at(-1) ?? '';
  return target === 'href' || ACTIVE_ATTRIBUTE.test(target);
}

function writeAttribute({ uri, prefix, local, value }: QualifiedAttribute, tag: QualifiedTag) {
  const isKnown = prefix === '' || prefix === 'xml' || (uri === XLINK && local === 'href');
  if (!isKnown || ACTIVE_ATTRIBUTE.test(local)) return '';
  const name = prefix === '' ? local : `${uri === XLINK ? 'xlink' : 'xml'}:${local}`;
  if (local !== 'href') return ` ${name}="${escapeXml(withoutFetches(value))}"`;
  return tag.local !== 'a' && INNER_LINK.test(value) ? ` ${name}="${escapeXml(value)}"` : '';
}

/** Nothing is taken out without something in its place, or the two sides could join into a fetch. */
function withoutFetches(css: string): string {
  return (
    css
      // An escape could spell "url". One for a letter outside ASCII, as in a font's name, cannot.
      .replace(/\\(?![1-9a-f][0-9a-f]{3})/gi, '_')
      .replace(/@import(\s*(url\([^)]*\)|"[^"]*"|'[^']*'))?[^;]*;?/gi, '/**/')
      .replace(OUTER_URL, 'none')
      .replace(/(image-set|image|src)\(/gi, 'none(')
  );
}

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Its own width and height, or else those of its view box, or else a browser's default. */
function sizeOf({ attributes }: QualifiedTag): { width: number; height: number } {
  const [width, height] = ['width', 'height'].map((name) => {
    const [, amount, unit = 'px'] =
      /^\s*([\d.]+)([a-z]+)?\s*$/.exec(attributes[name]?.value ?? '') ?? [];
    return Number(amount) * PIXELS_PER[unit as keyof typeof PIXELS_PER];
  });
  const [, , across, down] = (attributes.viewBox?.value ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const ratio = across && down ? across / down : 2;
  const wide = width || (height ? height * ratio : across) || 300;
  const whole = (length: number) => Math.min(Math.max(Math.round(length), 1), 1e6);
  return { width: whole(wide), height: whole(height || wide / ratio) };
}
