import type { Asset } from '../../../model/index.ts';
import type { Box } from '../../host/marked-nodes.ts';
import { hiddenNote, useWhyHidden } from '../../state/editing/hidden.ts';
import './hidden-marks.css';

interface HiddenFramesProps {
  asset: Asset | undefined;
  boxes: Box[];
  /** For a box that may be too small for the reason. */
  isBrief?: boolean;
}

export function HiddenFrames({ asset, boxes, isBrief }: HiddenFramesProps) {
  const why = useWhyHidden(asset);
  if (!why) return null;
  return boxes.map((box, index) => (
    <div
      // biome-ignore lint/suspicious/noArrayIndexKey: a box has no identity but its place
      key={index}
      className="hidden-mark"
      data-brief={isBrief}
      role="img"
      aria-label={`${asset?.title}. ${hiddenNote(why)}`}
      style={box}
    >
      <span className="truncate">{isBrief ? 'Hidden from pupils' : hiddenNote(why)}</span>
    </div>
  ));
}
