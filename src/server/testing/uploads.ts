import { readFileSync } from 'node:fs';
import sharp from 'sharp';

/** A small file that ffmpeg made from its test pattern. */
export const sample = (name: string) => readFileSync(new URL(`media/${name}`, import.meta.url));

/** A picture of one colour, to be finished with a format. */
export const canvas = (width = 1000, height = 500, background = '#3366cc') =>
  sharp({ create: { width, height, background, channels: 4 } });

export const photo = (background?: string) => canvas(1000, 500, background).jpeg().toBuffer();

/** Three frames, of different colours. */
export async function animation() {
  const frames = ['red', 'green', 'blue'].map((colour) =>
    canvas(400, 200, colour).png().toBuffer(),
  );
  return sharp(await Promise.all(frames), { join: { animated: true } });
}

export async function namesIn(store) {
  const names = [];
  for await (const name of store.list()) names.push(name);
  return names.sort();
}
