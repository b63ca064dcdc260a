import { type Asset, type MediaKind, mediaDetailsOf, mediaKindOf } from '../../../model/index.ts';

/** The schema formats, which are also components' roles. `video` takes recordings too. */
export type MediaFormat = 'picture' | 'video';

export const formatOfKind = (kind: MediaKind | undefined): MediaFormat =>
  kind === 'picture' ? kind : 'video';

/** What a file chooser offers first. The server goes by a file's bytes. */
export const ACCEPTED = { picture: 'image/*', video: 'video/*,audio/*' };

/** What pupils who cannot see or hear an item would need, and it does not have. */
export function lackOf(item: Asset): 'alt text' | 'captions' | 'transcript' | undefined {
  const { alt, decorative, captions = {}, transcript } = mediaDetailsOf(item) ?? {};
  const kind = mediaKindOf(item);
  if (kind === 'picture') return alt || decorative ? undefined : 'alt text';
  if (kind === 'video') return Object.keys(captions).length > 0 ? undefined : 'captions';
  return transcript ? undefined : 'transcript';
}
