// What a file is, by its first bytes. Its name and its declared type are often wrong.
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { MAX_MEGABYTES } from '../../../model/media/media-rules.ts';
import { refuse } from './cleaned.ts';

/** Enough to get past the comments with which some programs start an SVG. */
export const HEAD_BYTES = 16_384;

export type Format = 'raster' | 'svg' | 'mp4' | 'webm' | 'mp3' | 'captions';

export const SORT_OF: Record<Format, keyof typeof MAX_MEGABYTES> = {
  raster: 'picture',
  svg: 'drawing',
  mp4: 'video',
  webm: 'video',
  mp3: 'video',
  captions: 'captions',
};

const AS_MP4 = 'Export it as MP4 (H.264), and upload that.';

/** The first that matches decides. Each is tried on the bytes as Latin-1. */
const SIGNATURES: [RegExp, Format | { advice: string }][] = [
  [/^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*)/s, 'raster'],
  [
    /^.{4}ftypavis/s,
    { advice: 'is an animated AVIF. Save it as a GIF or a WebP, and upload that.' },
  ],
  [/^.{4}ftyp(.{4}){0,8}avif/s, 'raster'],
  [
    /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
    {
      advice:
        'is a HEIC photo, which most browsers cannot show. Export it as a JPEG, and upload that. On an iPhone, Settings › Camera › Formats › Most Compatible takes JPEGs.',
    },
  ],
  [/^.{4}(ftypqt|moov|mdat|wide)/s, { advice: `is a QuickTime video. ${AS_MP4}` }],
  [/^.{4}ftyp/s, 'mp4'],
  [/^.E\xdf\xa3.{0,64}webm/s, 'webm'],
  [/^(.E\xdf\xa3|RIFF.{4}AVI )/s, { advice: `is a video that browsers cannot play. ${AS_MP4}` }],
  [/^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/, 'mp3'],
];

/** Throws a refusal, with advice where there is some, for a file that is no picture, video or recording. */
export function recognise(head: Buffer, name: string): Format {
  const start = head.toString('latin1', 0, 100);
  const [, found] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (typeof found === 'string') return found;
  if (found) throw refuse({ name }, found.advice, 415);

  const text = legacyHookDecode(head);
  const [, root = ''] = /<([^?!\s][^\s>/]*)/.exec(text.replace(/<!--.*?-->/gs, '')) ?? [];
  if (/^\s*</.test(text) && /^(\w+:)?svg$/.test(root)) return 'svg';
  throw refuse(
    { name },
    'is not a picture, a video or a recording that can be used. Use JPEG, PNG, GIF, WebP, AVIF, TIFF, SVG, MP4, WebM or MP3.',
    415,
  );
}
