import { AudioLines, Film, Image } from 'lucide-react';
import { type Asset, mediaDetailsOf, mediaKindOf } from '../../../model/index.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import type { MediaFormat } from './formats.ts';
import { useFileUrl } from './use-file-url.ts';
import './thumbnail.css';

const ICONS = { picture: Image, video: Film, audio: AudioLines };

interface ThumbnailProps {
  item?: Asset;
  /** Without an item: what would stand here, and a typed address to show. */
  format?: MediaFormat;
  address?: string;
}

/** A picture, a video's poster, or else an icon. The words beside it name it. */
export function Thumbnail({ item, format = 'picture', address }: ThumbnailProps) {
  const urlOf = useFileUrl();
  const details = mediaDetailsOf(item);
  const kind = (item && mediaKindOf(item)) ?? format;
  const poster = details?.poster ?? '';
  const assets = useAssets(poster ? [poster] : []);
  const file = (kind === 'picture' ? details : mediaDetailsOf(assets.get(poster)))?.file;
  const src = file ? urlOf(file, 320) : kind === 'picture' && address;
  const Icon = ICONS[kind];
  return (
    <span className="thumbnail">
      {src && <img src={src} alt="" loading="lazy" draggable={false} />}
      {(!src || kind !== 'picture') && <Icon aria-hidden />}
    </span>
  );
}
