import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { WIDTHS } from '../../model/media/media.ts';
import { EXTENSIONS, type FileRow } from './files.ts';
import { DECODING } from './formats/raster.ts';
import { workOnPicture } from './picture-work.ts';
import type { FileStore } from './storage/file-store.ts';

/** Neither WebP nor AVIF can hold a longer side. */
const MAX_SIDE = 16_383;

const ENCODINGS = {
  // More effort takes many times as long, for a few percent.
  'image/avif': ['avif', { quality: 55, effort: 1 }],
  'image/webp': ['webp', { quality: 80 }],
  'image/jpeg': ['jpeg', { quality: 82, progressive: true }],
  'image/png': ['png', {}],
} as const;

/** One of the store's files, as it is served. */
export interface Served {
  name: string;
  type: string;
  bytes: number;
}

interface Size {
  width: number;
  type: keyof typeof ENCODINGS;
}

/** The next width of the ladder, in the best type that is taken. Undefined where the original is that. */
export function chooseSize(file: FileRow, asked: number, accepted: string[]): Size | undefined {
  if (!file.resizable || !file.width || !file.height) return undefined;
  const step = WIDTHS.find((width) => width >= asked) ?? Math.max(...WIDTHS);
  const width = Math.min(step, file.width);
  const fits = (file.height * width) / file.width <= MAX_SIDE;
  const offered = file.is_animated ? ['image/webp'] : ['image/avif', 'image/webp'];
  const type = offered.find((each) => fits && accepted.includes(each)) ?? file.type;
  const isOriginal = type === file.type && (width === file.width || type === 'image/gif');
  return isOriginal ? undefined : ({ width, type } as Size);
}

/** Gives a function that finds a size of a picture in the store, and makes it if it is not there yet. */
export function createSizes(store: FileStore) {
  const underWay = new Map<string, Promise<Served | undefined>>();

  async function findOrMake(name: string, file: FileRow, { width, type }: Size) {
    const stored = await store.stat(name);
    if (stored) return { name, type, bytes: stored.bytes };

    const made = await workOnPicture(async (sharp) => {
      const original = await store.read(file.hash);
      if (!original) return undefined;
      const [format, options] = ENCODINGS[type];
      return sharp(await buffer(original), { ...DECODING, animated: file.is_animated })
        .resize({ width })
        .toFormat(format, options)
        .toBuffer();
    });
    if (!made) return undefined;
    await store.put(name, Readable.from([made]), made.length);
    return { name, type, bytes: made.length };
  }

  return (file: FileRow, size: Size): Promise<Served | undefined> => {
    const name = `${file.hash}-${size.width}.${EXTENSIONS[size.type]}`;
    const work =
      underWay.get(name) ?? findOrMake(name, file, size).finally(() => underWay.delete(name));
    underWay.set(name, work);
    return work;
  };
}
