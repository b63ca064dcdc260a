// Pictures go to the media library from the bytes that came with them. No address is ever fetched.
import { percentDecode, type RichNode, textOf } from '../../../model/index.ts';
import type { NoteKind } from './notes.ts';
import type { Reading } from './read-html.ts';

/** The file that came along for an address, if one did. */
export type FileAt = (address: string) => File | undefined;

/** A reading, and the way to its pictures' files. */
export interface Manuscript {
  reading: Reading;
  fileAt: FileAt;
}

/** Answers, for each file, its item's id or why there is none. */
export type Upload = (files: File[]) => Promise<Map<File, string | Error>>;

const UNSHOWABLE = /^image\/(x-)?(emf|wmf|emz|wmz|pict)/;

export const fileNameIn = (address: string) =>
  percentDecode(
    address
      .replace(/[?#].*/, '')
      .split(/[/\\]|%5C/i)
      .at(-1) ?? '',
  );

/** Gives each picture its item. One that gets none is noted, and only its caption stays. */
export async function settlePictures(reading: Reading, fileAt: FileAt, upload: Upload) {
  const { pictures, notes } = reading;
  const files = new Map<string, File | undefined>();
  for (const { node, address } of pictures) {
    if (!files.has(address))
      files.set(address, fromDataUrl(address, textOf(node.attrs?.alt)) ?? fileAt(address));
  }
  const sendable = [...new Set(files.values())].flatMap((file) =>
    file && !UNSHOWABLE.test(file.type) ? file : [],
  );
  const outcomes = await upload(sendable);

  for (const { node, address } of pictures) {
    const file = files.get(address);
    const outcome = file && outcomes.get(file);
    const alt = textOf(node.attrs?.alt);
    const name = alt || (address.startsWith('data:') ? '' : fileNameIn(address));
    if (typeof outcome === 'string') {
      node.attrs = { ...node.attrs, src: outcome };
      if (!alt) notes.add('noAlt');
    } else if (outcome) notes.add('failedPicture', outcome.message);
    else notes.add(whyNot(file, address), name);
  }
  if (pictures.length > 0) reading.blocks = withoutBlankPictures(reading.blocks);
}

function whyNot(file: File | undefined, address: string): NoteKind {
  if (file) return UNSHOWABLE.test(file.type) ? 'oldPicture' : 'failedPicture';
  return /^(https?:)?\/\//i.test(address) ? 'outsidePicture' : 'missingPicture';
}

function withoutBlankPictures(nodes: RichNode[]): RichNode[] {
  return nodes.flatMap((node) => {
    const { type, attrs, content } = node;
    if (type === 'picture' && !attrs?.src) return content ? { type: 'paragraph', content } : [];
    if (!content?.length || type === 'paragraph') return node;
    const kept = withoutBlankPictures(content);
    return { ...node, content: kept.length > 0 ? kept : [{ type: 'paragraph' }] };
  });
}

/** The file's name becomes the item's title. */
export function pictureFile(bytes: Uint8Array<ArrayBuffer> | string, type: string, alt = '') {
  const title = [...alt.replace(/[/\\"]/g, ' ').trim()].slice(0, 60).join('');
  const ending = /\/(?:x-)?(\w+)/.exec(type)?.[1] ?? 'png';
  return new File([bytes], `${title.length > 1 ? title : 'Picture'}.${ending}`, { type });
}

function fromDataUrl(address: string, alt: string): File | undefined {
  const [head, type, isBase64] = /^data:(image\/[\w.+-]+)[^,]*?(;base64)?,/i.exec(address) ?? [];
  if (!head || !type) return undefined;
  const data = percentDecode(address.slice(head.length));
  if (!isBase64) return pictureFile(data, type, alt);
  try {
    const text = atob(data);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    return pictureFile(bytes, type, alt);
  } catch {
    return undefined;
  }
}
