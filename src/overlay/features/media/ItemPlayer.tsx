import {
  type Asset,
  type MediaDetails,
  mediaDetailsOf,
  mediaKindOf,
} from '../../../model/index.ts';
import { useFileUrl } from '../../shared/media/use-file-url.ts';
import { useAssets } from '../../state/editing/use-records.ts';

interface ItemPlayerProps {
  item: Asset;
  details: MediaDetails;
  /** As the form has it. */
  poster: string;
}

export function ItemPlayer({ item, details: { file, captions = {} }, poster }: ItemPlayerProps) {
  const urlOf = useFileUrl();
  const still = mediaDetailsOf(useAssets(poster ? [poster] : []).get(poster))?.file;
  const tracks = Object.entries(captions);
  const Player = mediaKindOf(item) === 'audio' ? 'audio' : 'video';
  return (
    <div className="item-stage">
      <Player
        controls
        preload="metadata"
        crossOrigin={tracks.length > 0 ? 'anonymous' : undefined}
        aria-label={item.title}
        src={urlOf(file)}
        poster={still && urlOf(still, 960)}
      >
        {tracks.map(([language, track]) => (
          <track key={language + track.url} kind="captions" srcLang={language} src={urlOf(track)} />
        ))}
      </Player>
    </div>
  );
}
