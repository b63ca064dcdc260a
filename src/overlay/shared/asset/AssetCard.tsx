import { useAtomValue, useSetAtom } from 'jotai';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Asset } from '../../../model/index.ts';
import { restingAssetsAtom, restingPageAtom } from '../../state/editing/atoms.ts';
import { usePageSources } from '../../state/editing/use-page-sources.ts';
import { Button } from '../../ui/Button.tsx';
import { copyAtom } from '../copy.ts';
import { ModeNotice } from '../ModeNotice.tsx';
import { AssetHeading } from './AssetHeading.tsx';
import { HiddenNotice } from './hidden.tsx';
import { AssetOptionsMenu } from './menus.tsx';
import { StatusDropdown } from './status.tsx';

const SHOWN_OF_ID = 3;

/** What an asset is, with its status, its menu and any more buttons. The asset must come from `useAsset`. */
export function AssetCard({ asset, children }: { asset: Asset; children?: ReactNode }) {
  const copy = useSetAtom(copyAtom);
  const shortId = asset.id.slice(0, SHOWN_OF_ID);
  // A section that other pages list too may reach pupils there.
  const isShared = usePageSources().data?.reach[asset.id] !== undefined;
  const owner = useAtomValue(restingPageAtom)?.sections.find(({ id }) => id === asset.id)?.owner;
  const listedBy = useAtomValue(restingAssetsAtom).get(owner ?? '');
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
      <HiddenNotice asset={asset} listedBy={isShared ? undefined : listedBy} />
    </article>
  );
}
