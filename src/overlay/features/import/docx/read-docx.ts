import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import {
  type Child,
  childOf,
  find,
  findAll,
  isTag,
  parseMarkup,
  type Tag,
  tag,
  tagsIn,
  textIn,
  Unreadable,
  writeXml,
} from '../../../shared/paste/markup.ts';
import { Notes } from '../../../shared/paste/notes.ts';
import { readTags } from '../../../shared/paste/read-html.ts';
import { type Manuscript, pictureFile } from '../../../shared/paste/settle-pictures.ts';
import { PLACEHOLDER, Preparer } from './prepare.ts';
import { type Parts, unpack } from './unpack.ts';

/** What mammoth warns of that loses nothing. */
const HARMLESS =
  /style|unlikely to display|complex field|: (w:(tblPrEx|perm\w+|\w*[sS]eparator|\w+Change|\w+Pr|customXml\w+)|v:(stroke|fill|path|formulas)|.*(lock|OLEObject|anchorlock))$/;

export async function readDocx(bytes: Uint8Array): Promise<Manuscript> {
  const parts = await unpack(bytes);
  const notes = new Notes();
  const held = prepareParts(parts, notes);
  const files = new Map<string, File>();

  const archive = zipSync({ ...parts }, { level: 0 });
  // mammoth takes the first in a browser, and the second in Node.
  const input = { arrayBuffer: archive.buffer, buffer: archive };
  const { value, messages } = await mammoth.convertToHtml(input, {
    includeDefaultStyleMap: false,
    includeEmbeddedStyleMap: false,
    styleMap: ['u => u', 'r.Code => code'],
    convertImage: mammoth.images.imgElement(async (image) => {
      const content = new Uint8Array(await image.readAsArrayBuffer());
      const alt = 'altText' in image && typeof image.altText === 'string' ? image.altText : '';
      const src = `picture ${files.size + 1}`;
      files.set(src, pictureFile(content, image.contentType ?? 'image/png', alt));
      return { src };
    }),
  });
  for (const { type, message } of messages) {
    if (type === 'error' || /image file/.test(message)) notes.add('missingPicture');
    else if (!HARMLESS.test(message)) notes.add('unknown', message.replace(/^.*[:}] ?/, ''));
  }

  const root = parseMarkup(value.replace(PLACEHOLDER, '<held at="$1"></held>'));
  const reading = readTags(putBack(root, held), notes);
  const title = textIn(childOf(rootOf(parts, 'docProps/core.xml'), 'dc:title')).trim();
  return { reading: { ...reading, title }, fileAt: (address) => files.get(address) };
}

/** A part's root, with Word's own prefixes whichever the file has chosen. */
function rootOf(parts: Parts, path: string | undefined): Tag | undefined {
  const bytes = path === undefined ? undefined : parts[path];
  if (!bytes) return undefined;
  let xml = new TextDecoder().decode(bytes);
  const declared = /xmlns:(\w+)="[^"]*\/(?:(w)ordprocessingml\/(?:2006\/)?main|(m)ath)"/g;
  for (const [, given, w, m] of xml.slice(0, 10_000).matchAll(declared)) {
    if (given === (w ?? m)) continue;
    const rename = (markup: string) =>
      markup.replace(
        new RegExp(`(?<=[<\\s/])${given}(?=:)|(?<=xmlns:)${given}(?==)`, 'g'),
        w ?? m ?? '',
      );
    xml = xml.replace(/<[^<>]+>/g, rename);
  }
  return tagsIn(parseMarkup(xml, { xmlMode: true }))[0];
}

/** The paths of the parts of one type that a part, or without one the package, points to. */
function relatedTo(parts: Parts, path: string, type: string): string[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  return tagsIn(rootOf(parts, `${folder}_rels/${path.slice(folder.length)}.rels`))
    .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`))
    .map(({ attributes: { Target = '' } }) =>
      Target[0] === '/' ? Target.slice(1) : folder + Target,
    );
}

/** Rewrites the parts that hold text, and answers what their placeholders stand for. */
function prepareParts(parts: Parts, notes: Notes): Tag[] {
  const main =
    relatedTo(parts, '', 'officeDocument').find((path) => parts[path]) ?? 'word/document.xml';
  const pathOf = (type: string) =>
    relatedTo(parts, main, type).find((path) => parts[path]) ?? `word/${type}.xml`;
  const body = rootOf(parts, main);
  if (body?.name !== 'w:document')
    throw new Unreadable('It is not a Word document. Save it as .docx, and import that.');

  const [styles, numbering] = ['styles', 'numbering'].map((type) => rootOf(parts, pathOf(type)));
  const preparer = new Preparer(styles, numbering, notes);
  for (const path of [main, pathOf('footnotes'), pathOf('endnotes')]) {
    const root = path === main ? body : rootOf(parts, path);
    if (root) parts[path] = new TextEncoder().encode(writeXml(preparer.prepare(root)));
  }
  for (const path of ['header', 'footer'].flatMap((type) => relatedTo(parts, main, type))) {
    const root = rootOf(parts, path);
    const words = findAll(root, 'w:t').map(textIn).join('');
    if (words.trim() || find(root, 'w:drawing')) notes.add('margins', words);
  }
  return preparer.held;
}

/** Puts equations in their places, and makes each paragraph the block that it was. */
function putBack(source: Tag, held: Tag[]): Tag {
  const heldFor = ({ attributes }: Tag) => held[Number(attributes.at)] ?? tag('span');
  const isBlock = (each: Tag) => each.name === 'held' && heldFor(each).name !== 'math';
  const children: Child[] = [];
  for (const child of source.children) {
    const next = isTag(child) ? putBack(child, held) : child;
    const last = children.at(-1);
    const isNotes = isTag(next) && next.name === 'ol';
    if (isNotes) children.push(tag('hr'));
    // Word has a paragraph for each line of code, and for each of a quotation.
    if (
      isTag(next) &&
      isTag(last) &&
      next.name === last.name &&
      /^(pre|blockquote)$/.test(next.name)
    )
      last.children.push(...next.children);
    else children.push(next);
  }
  if (source.name === 'held') return isBlock(source) ? tag('span') : heldFor(source);
  const mark = source.name === 'p' && find(source, isBlock);
  if (!mark) return { ...source, children };
  const { name, attributes } = heldFor(mark);
  return /^(pre|blockquote)$/.test(name)
    ? tag(name, [tag('p', children, attributes)])
    : tag(name, children, attributes);
}
