import { readFile } from 'node:fs/promises';
import type { Metadata } from 'sharp';
import { ApiError } from '../../../api/index.ts';
import { MAX_MEGAPIXELS } from '../../../model/media/media-rules.ts';
import { workOnPicture } from '../picture-work.ts';
import { type Cleaned, damaged, refuse, type Source } from './cleaned.ts';

/** Many cameras write files that a decoder warns about, and that are whole even so. */
export const DECODING = { failOn: 'error', limitInputPixels: MAX_MEGAPIXELS * 1e6 } as const;

const MAX_JPEG_SIDE = 65_500;
const GIF_TRAILER = 0x3b;
/** What draws an animated PNG. Its other chunks are notes, which may hold a location. */
const DRAWING_CHUNKS = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|acTL|fcTL|fdAT)$/;

/** A picture upright, in sRGB, and without anything that a camera or an editor has noted in it. */
export async function cleanRaster(source: Source): Promise<Cleaned> {
  const { default: sharp } = await import('sharp');
  try {
    // Only the header is read, so a refusal does not wait in the queue.
    const facts = await sharp(source.path, { ...DECODING, limitInputPixels: false }).metadata();
    const frames = ['gif', 'webp'].includes(facts.format) ? (facts.pages ?? 1) : 1;
    const megapixels = (facts.width * facts.height * frames) / 1e6;
    if (megapixels > MAX_MEGAPIXELS) {
      const size = `${Math.ceil(megapixels)} megapixels${frames > 1 ? ' in all its frames' : ''}`;
      const why = `has ${size}, and a picture may have at most ${MAX_MEGAPIXELS}. Save it smaller.`;
      throw refuse(source, why, 413);
    }
    return { ...facts.autoOrient, ...(await redraw(source, facts, frames > 1)) };
  } catch (error) {
    throw error instanceof ApiError ? error : damaged(source);
  }
}

function redraw({ path }: Source, facts: Metadata, isAnimated: boolean): Promise<Cleaned> {
  const { format, hasAlpha, isPalette, width, height } = facts;
  return workOnPicture(async (sharp) => {
    const picture = sharp(path, { ...DECODING, animated: isAnimated, autoOrient: !isAnimated });
    const as = (type: string, content?: Buffer) => ({ type, content, resizable: true, isAnimated });

    if (format === 'gif' && isAnimated) {
      // It holds no location, and encoding it again would cost colours and many seconds.
      if ((await readFile(path)).findLast(Boolean) !== GIF_TRAILER) throw new Error('No trailer.');
      await picture.resize(8).raw().toBuffer();
      return as('image/gif');
    }
    if (isAnimated) return as('image/webp', await picture.webp({ quality: 90 }).toBuffer());

    const animation = format === 'png' && stripAnimatedPng(await readFile(path));
    // sharp would keep only its first frame.
    if (animation) return { type: 'image/png', content: animation, isAnimated: true };

    if (hasAlpha || format === 'png' || format === 'gif' || Math.max(width, height) > MAX_JPEG_SIDE)
      return as('image/png', await picture.png({ palette: isPalette }).toBuffer());
    return as('image/jpeg', await picture.jpeg({ quality: 90 }).toBuffer());
  });
}

/** Undefined for a still picture. Throws for a file that ends early. */
function stripAnimatedPng(png: Buffer): Buffer | undefined {
  const kept = [png.subarray(0, 8)];
  let isAnimated = false;
  for (let at = 8, type = ''; type !== 'IEND'; ) {
    const end = at + 12 + png.readUInt32BE(at);
    type = png.toString('latin1', at + 4, at + 8);
    isAnimated ||= type === 'acTL';
    if (type === 'IDAT' && !isAnimated) return undefined;
    if (DRAWING_CHUNKS.test(type)) kept.push(png.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}
