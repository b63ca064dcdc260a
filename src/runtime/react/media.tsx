import { type ImgHTMLAttributes, useContext, type VideoHTMLAttributes } from 'react';
import type { Json } from '../../model/index.ts';
import { findMedia, pictureAttributes, videoAttributes } from '../media.ts';
import { MediaContext, PreviewingContext } from './contexts.ts';
import { EMPTY_STYLE } from './Slot.tsx';

/** For an element with no class, which the host's style sheets may not know. */
const FITTED = { maxWidth: '100%', height: 'auto' };

type Props<Attributes> = Omit<Attributes, 'src'> & {
  /** What a picture or video field holds. */
  src: Json | undefined;
};

/** What a picture or video field stands for, as for a credit beneath it. */
export const useMedia = (value: Json | undefined) => findMedia(useContext(MediaContext), value);

/** An `<img>` in the right size. An `alt` that is not blank takes the place of the item's own. */
export function Picture({ src, alt, style, ...given }: Props<ImgHTMLAttributes<HTMLImageElement>>) {
  const found = pictureAttributes(useContext(MediaContext), src);
  const focus = useMedia(src)?.focus;
  if (!found) return <Missing what="picture" given={given} />;
  const { srcset, ...attributes } = found;
  return (
    <img
      {...attributes}
      srcSet={srcset}
      {...given}
      alt={alt || (found.alt ?? alt)}
      style={{
        ...(!given.className && FITTED),
        objectPosition: focus && `${focus.x}% ${focus.y}%`,
        ...style,
      }}
    />
  );
}

/** A player for a video or a recording, with its poster, its captions and its transcript. */
export function Video({
  src,
  style,
  transcriptLabel = 'Transcript',
  ...given
}: Props<VideoHTMLAttributes<HTMLMediaElement>> & { transcriptLabel?: string }) {
  const found = videoAttributes(useContext(MediaContext), src);
  if (!found) return <Missing what="video" given={given} />;
  const { tag: Player, tracks, transcript } = found;
  const { crossorigin, ...attributes } = found.attributes;
  return (
    <>
      <Player
        crossOrigin={crossorigin}
        {...attributes}
        playsInline
        {...given}
        style={{ ...(!given.className && Player === 'video' && FITTED), ...style }}
      >
        {tracks.map(({ srclang, ...track }) => (
          <track key={srclang + track.src} srcLang={srclang} {...track} />
        ))}
      </Player>
      {transcript && (
        <details>
          <summary>{transcriptLabel}</summary>
          <p dir="auto" style={{ whiteSpace: 'pre-line' }}>
            {transcript}
          </p>
        </details>
      )}
    </>
  );
}

/** Pupils get nothing. Staff get something to select, with the node's marks if it was to carry them. */
function Missing({ what, given }: { what: string; given: object }) {
  if (!useContext(PreviewingContext)) return null;
  const marks = Object.entries(given).filter(([name]) => name.startsWith('data-'));
  return (
    <span {...Object.fromEntries(marks)} style={{ ...EMPTY_STYLE, display: 'block' }}>
      No {what}
    </span>
  );
}
