// What the overlay and the server both check of an upload and of an item's details.
import { optionalTextRule, type Rules, textRule } from '../content/record-rules.ts';
import type { MediaFile } from './media.ts';

/** The largest file of each sort, in megabytes. */
export const MAX_MEGABYTES = { picture: 50, drawing: 5, video: 1024, captions: 2 };
/** The frames of an animation count together. */
export const MAX_MEGAPIXELS = 120;

export const MEDIA_RULES: Rules = {
  title: textRule('Title', 2, 1000),
  alt: optionalTextRule('Alt text', 1, 2000),
  credit: optionalTextRule('Credit', 1, 500),
  licence: optionalTextRule('Licence', 1, 500),
  transcript: optionalTextRule('Transcript', 1, 200_000),
};

export const KIND_NAMES = { picture: 'a picture', video: 'a video', audio: 'a recording' };

/** The refusal of a file that is past its limit. */
export const tooLarge = (name: string, sort: keyof typeof MAX_MEGABYTES) => {
  const what = { ...KIND_NAMES, drawing: 'an SVG', captions: 'a file of captions' }[sort];
  return `"${name}" is too large: ${what} may be at most ${MAX_MEGABYTES[sort]} MB.`;
};

export function sizeInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export const fileInWords = ({ name = 'A file', bytes }: MediaFile) =>
  `${name} (${sizeInWords(bytes)})`;
