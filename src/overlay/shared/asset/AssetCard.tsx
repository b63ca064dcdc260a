import { useSetAtom } from 'jotai';
import { Copy, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { reasonsHidden } from '../../../model/content/availability.ts';
import type { Asset } from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { copyAtom } from '../copy.ts';
import { ModeNotice } from '../ModeNotice.tsx';
import { AssetHeading } from './AssetHeading.tsx';
import { AssetOptionsMenu } from './menus.tsx';
import { StatusDropdown } from './status.tsx';

const SHOWN_OF_ID = 3;

/** What an asset is, with its status, its menu and any more buttons. The asset must come from `useAsset`. */
export function AssetCard({ asset, children }: { asset: Asset; children?: ReactNode }) {
  const copy = useSetAtom(copyAtom);
  const shortId = asset.id.slice(0, SHOWN_OF_ID);
  const reasons = reasonsHidden(asset, new Date());
  return (
    <article className="asset-card stack" aria-label={asset.title}>
      <AssetHeading asset={asset} />
      <div className="row">
        <StatusDropdown asset={asset} />
        <span className="grow" />
        {children}
        <Button
          look="quiet"
          icon={Copy}
          aria-label={`Copy id ${shortId}`}
          hint={asset.id}
          onClick={() => copy('the id', asset.id)}
        >
          <code>{shortId}</code>
        </Button>
        <AssetOptionsMenu asset={asset} />
      </div>
      <ModeNotice operation="setStatus" />
      {reasons.length > 0 && (
        <Notice tone="warning" icon={EyeOff}>
          Hidden from pupils: {new Intl.ListFormat('en').format(reasons)}.
        </Notice>
      )}
    </article>
  );
}
