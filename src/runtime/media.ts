// Turns what a picture or video field holds into the attributes of an element, for any host.
import { isMediaId, type Json, type Media, type MediaById, readUse } from '../model/index.ts';
import { WIDTHS } from '../model/media/media.ts';

/** For a browser that reads no `srcset`. */
const PLAIN_WIDTH = 1280;

/** Where uploads are looked up. A store's state is one. */
export interface MediaSource {
  page?: { media?: MediaById };
  scopeMedia?: MediaById;
  mediaUrl?: string;
}

/**
 * What a field's value stands for, with whole addresses and the use's own alt text. A typed address
 * has only its `url`. Undefined for an empty field, and for an item that this reader does not get.
 */
export function findMedia(
  { page, scopeMedia, mediaUrl = '' }: MediaSource,
  value: Json | undefined,
): (Partial<Media> & { url: string }) | undefined {
  const { src, alt } = readUse(value);
  if (!isMediaId(src)) return src ? { url: src, alt: alt || undefined } : undefined;
  const media = page?.media?.[src] ?? scopeMedia?.[src];
  const whole = (url: string) => (/^\/\w/.test(url) ? mediaUrl.replace(/\/+$/, '') + url : url);
  return (
    media && {
      ...media,
      url: whole(media.url),
      alt: alt || media.alt,
      captions: media.captions?.map((track) => ({ ...track, url: whole(track.url) })),
    }
  );
}

const atWidth = ({ url, resizable }: Partial<Media>, width: number) =>
  resizable ? `${url}${url?.includes('?') ? '&' : '?'}w=${width}` : url;

/** The attributes of an `<img>`, in the order in which to set them. Undefined if there is nothing to show. */
export function pictureAttributes(source: MediaSource, value: Json | undefined) {
  const media = findMedia(source, value);
  if (!media) return undefined;
  const { width, height, alt, focus } = media;
  // The last is the first width of the ladder that holds the whole picture.
  const srcset =
    media.resizable && width
      ? WIDTHS.filter((_, index) => (WIDTHS[index - 1] ?? 0) < width)
          .map((step) => `${atWidth(media, step)} ${Math.min(step, width)}w`)
          .join(', ')
      : undefined;
  return {
    loading: 'lazy' as const,
    alt,
    width,
    height,
    sizes: srcset && `auto, (max-width: ${width}px) 100vw, ${width}px`,
    srcset,
    src: atWidth(media, PLAIN_WIDTH),
    style: focus && `object-position:${focus.x}% ${focus.y}%`,
  };
}

/** The tag and attributes of a player, those of each `<track>` in it, and the words to put beside it. */
export function videoAttributes(source: MediaSource, value: Json | undefined) {
  const media = findMedia(source, value);
  if (!media) return undefined;
  const { url, width, height, alt, captions = [], transcript } = media;
  const poster = findMedia(source, media.poster);
  return {
    tag: media.kind === 'audio' ? ('audio' as const) : ('video' as const),
    attributes: {
      controls: true,
      preload: poster ? 'none' : 'metadata',
      // A browser reads captions from another origin only with this.
      crossorigin: captions.length > 0 ? ('anonymous' as const) : undefined,
      'aria-label': alt || undefined,
      width,
      height,
      poster: poster && atWidth(poster, PLAIN_WIDTH),
      src: url,
    },
    tracks: captions.map(({ language, url }) => ({
      kind: 'captions',
      srclang: language,
      src: url,
    })),
    transcript,
  };
}
