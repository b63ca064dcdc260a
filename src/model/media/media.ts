// An uploaded picture, video or recording is an asset, with its details in `extended_data.media`.
// Content holds its id, and never a copy of its address.
import type { Asset } from '../content/asset.ts';
import { isObject, type Json, own } from '../json/json.ts';
import { readPath } from '../json/paths.ts';

export type MediaKind = 'picture' | 'video' | 'audio';

/** The asset type of each kind. A recording is a video asset whose file has no picture. */
export const MEDIA_TYPES = { picture: 'image', video: 'video', audio: 'video' } as const;
/** By how the type of a file starts. */
export const MEDIA_KINDS: Record<string, MediaKind> = {
  image: 'picture',
  video: 'video',
  audio: 'audio',
};

export const MEDIA_ID_PREFIX = 'media-';
const MEDIA_ID = /^media-[a-z0-9]{20}$/;

/** An item's id has a shape of its own, so that its uses can be found without the host's catalogue. */
export const isMediaId = (value: unknown): value is string =>
  typeof value === 'string' && MEDIA_ID.test(value);

/** Stored bytes. What `url` answers never changes, so a replacement has another. */
export type MediaFile = {
  /** One that starts with `/` is on the backend. */
  url: string;
  /** The media type, such as `image/jpeg`. */
  type: string;
  bytes: number;
  /** What it was called when it was uploaded. */
  name?: string;
  width?: number;
  height?: number;
  /** Whether `url` takes `?w=`. */
  resizable?: boolean;
};

/** In percent, from the top left. */
export type FocalPoint = { x: number; y: number };

export type MediaDetails = {
  file: MediaFile;
  alt?: string;
  /** It adds nothing to the words around it, so screen readers pass over it. */
  decorative?: boolean;
  credit?: string;
  licence?: string;
  focus?: FocalPoint;
  /** The id of a picture. */
  poster?: string;
  /** WebVTT files, by language. */
  captions?: Record<string, MediaFile>;
  transcript?: string;
};

export const isMediaFile = (value: Json | undefined): value is MediaFile =>
  isObject(value) &&
  typeof value.url === 'string' &&
  typeof value.type === 'string' &&
  typeof value.bytes === 'number';

/** Undefined for an asset that was not uploaded. */
export function mediaKindOf({ id, type, extended_data }: Asset): MediaKind | undefined {
  if (!isMediaId(id)) return undefined;
  const isSound = /^audio/.test(String(readPath(extended_data, ['media', 'file', 'type'])));
  return type.name === 'video' && isSound ? 'audio' : own(MEDIA_KINDS, type.name);
}

export function mediaDetailsOf(asset: Asset | undefined): MediaDetails | undefined {
  const details = asset && mediaKindOf(asset) && asset.extended_data.media;
  return isObject(details) && isMediaFile(details.file) ? (details as MediaDetails) : undefined;
}

/** What a picture or video field holds: an item's id or a typed address, with the use's own alt text. */
export function readUse(value: Json | undefined): { src: string; alt: string } {
  const { src, alt } = isObject(value) ? value : { src: value, alt: '' };
  return { src: typeof src === 'string' ? src : '', alt: typeof alt === 'string' ? alt : '' };
}

/** A picture is served in these widths alone, so that there are few sizes to make and to cache. */
export const WIDTHS = [160, 320, 480, 640, 960, 1280, 1920, 2560];
