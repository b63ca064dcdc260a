// The start of an import: a file of any sort becomes a reading, or is refused with the reason.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { loadChunk } from '../../load-chunk.ts';
import { Unreadable } from '../../shared/paste/markup.ts';
import { type Reading, readHtml } from '../../shared/paste/read-html.ts';
import { settleMaths } from '../../shared/paste/settle-maths.ts';
import { type FileAt, fileNameIn, type Manuscript } from '../../shared/paste/settle-pictures.ts';
import { ENCRYPTED, MAX_MEGABYTES, MEGABYTE } from './limits.ts';

export const ACCEPTED = '.docx,.md,.markdown,.txt,.html,.htm,.xhtml,image/*';

const ZIP = 'PK';
/** A .doc is such a container, and so is a .docx with a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const DAMAGED = 'It is damaged. Open it in Word, save a copy, and import that.';
const OLD_WORD =
  "It is in Word's older format. Open it in Word, save it as .docx, and import that.";

export const isPicture = ({ type, name }: File) =>
  type.startsWith('image/') || /\.(png|jpe?g|gif|webp|avif|svg|heic|tiff?)$/i.test(name);

/** `pictures` were chosen with it, and are found by name. Throws `Unreadable`. */
export async function readFile(file: File, pictures: File[] = []): Promise<Manuscript> {
  const ending = /\.(\w+)$/.exec(file.name)?.[1]?.toLowerCase() ?? '';
  const isWord = /^do[ct][xm]?$/.test(ending);
  const isHtml = /^x?html?$/.test(ending);
  if (!isWord && !isHtml && !/^(md|markdown|txt)$/.test(ending))
    throw new Unreadable('Only Word (.docx), Markdown and HTML files can be imported.');
  const most = MAX_MEGABYTES[isWord ? 'file' : 'text'];
  if (file.size > most * MEGABYTE)
    throw new Unreadable(`It is larger than the limit of ${most} MB. Split it into several files.`);
  if (file.size === 0) throw new Unreadable('It is empty.');

  const bytes = new Uint8Array(await file.arrayBuffer());
  const manuscript = isWord
    ? await readWord(bytes, ending)
    : { reading: await readText(bytes, isHtml), fileAt: byName(pictures) };
  if (manuscript.reading.blocks.length === 0) {
    const losses = manuscript.reading.notes.list().map(({ message }) => message);
    throw new Unreadable(['It holds nothing that a page can show.', ...losses].join(' '));
  }
  await settleMaths(manuscript.reading);
  return manuscript;
}

function byName(pictures: File[]): FileAt {
  const plain = (name: string) => name.normalize().toLowerCase();
  return (address) => {
    const named = pictures.filter(({ name }) => plain(name) === plain(fileNameIn(address)));
    return named.length === 1 ? named[0] : undefined;
  };
}

async function readWord(bytes: Uint8Array, ending: string): Promise<Manuscript> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === COMPOUND_FILE) {
    const isEncrypted = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
    throw new Unreadable(isEncrypted ? ENCRYPTED : OLD_WORD);
  }
  if (!start.startsWith(ZIP)) throw new Unreadable(ending.length === 3 ? OLD_WORD : DAMAGED);
  const { readDocx } = await loadChunk(() => import('./docx/read-docx.ts'));
  return readDocx(bytes).catch((cause) => {
    throw cause instanceof Unreadable ? cause : new Unreadable(DAMAGED, { cause });
  });
}

async function readText(bytes: Uint8Array, isHtml: boolean): Promise<Reading> {
  const head = isHtml ? String.fromCharCode(...bytes.subarray(0, 4096)) : '';
  const declared = /<meta[^>]+charset=["']?(?!utf-16|unicode)([\w-]+)/i.exec(head)?.[1];
  const encoding = getBOMEncoding(bytes) ?? declared ?? 'utf-8';
  let text: string | undefined;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Refused below.
  }
  if (text === undefined || text.includes('\0'))
    throw new Unreadable(
      `It is not text in ${encoding.toUpperCase()}. Save it as UTF-8, and import that.`,
    );
  if (isHtml) return readHtml(text);
  return (await loadChunk(() => import('../../shared/paste/read-markdown.ts'))).readMarkdown(text);
}
