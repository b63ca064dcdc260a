// The ways in which a panel says that pupils do not get an asset. Each draws nothing if they do.

import { EyeOff } from 'lucide-react';
import type { Asset } from '../../../model/index.ts';
import { hiddenNote, useWhyHidden } from '../../state/editing/hidden.ts';
import { Badge, Notice } from '../../ui/feedback.tsx';

export function HiddenBadge({ asset }: { asset: Asset | undefined }) {
  const why = useWhyHidden(asset);
  if (!why) return null;
  const note = hiddenNote(why);
  return (
    <span className="row" role="img" aria-label={note} data-tooltip={note}>
      <Badge tone="warning">Hidden</Badge>
    </span>
  );
}

/** `listedBy` is the page on which a section is being looked at. */
export function HiddenNotice({ asset, listedBy }: { asset: Asset; listedBy?: Asset }) {
  const why = useWhyHidden(asset, listedBy);
  if (!why) return null;
  return (
    <Notice tone="warning" icon={EyeOff}>
      {hiddenNote(why)}
    </Notice>
  );
}
