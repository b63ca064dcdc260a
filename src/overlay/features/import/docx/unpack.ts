import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Unreadable } from '../../../shared/paste/markup.ts';
import { ENCRYPTED, MAX_MEGABYTES, MAX_ZIP_ENTRIES, MEGABYTE } from '../limits.ts';

export type Parts = Record<string, Uint8Array<ArrayBuffer>>;

const isXml = (name: string) => /\.(xml|rels)$/i.test(name);

/** The files in a .docx. Sizes are checked before any is unpacked, and each is then held to its size and checksum. */
export async function unpack(bytes: Uint8Array): Promise<Parts> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
  });
  const entries = [];
  const sizes = { file: 0, text: 0 };
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new Unreadable(ENCRYPTED);
    if (entries.push(entry) > MAX_ZIP_ENTRIES)
      throw new Unreadable(`It holds more than ${MAX_ZIP_ENTRIES.toLocaleString('en')} parts.`);
    sizes.file += entry.uncompressedSize;
    if (isXml(entry.filename)) sizes.text += entry.uncompressedSize;
  }
  for (const sort of ['file', 'text'] as const) {
    if (sizes[sort] <= MAX_MEGABYTES[sort] * MEGABYTE) continue;
    const what = sort === 'file' ? 'Unpacked, it' : 'Unpacked, its text';
    throw new Unreadable(
      `${what} is larger than the limit of ${MAX_MEGABYTES[sort]} MB. Split it into several files.`,
    );
  }

  const parts: Parts = Object.create(null);
  for (const entry of entries) parts[entry.filename] = await entry.getData(new Uint8ArrayWriter());
  return parts;
}
