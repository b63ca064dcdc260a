import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { type Asset, routeOf } from '../../../../model/index.ts';
import { AssetActionMenu } from '../../../shared/asset/menus.tsx';
import { StatusDot } from '../../../shared/asset/status.tsx';
import { routeAssetIdAtom } from '../../../state/editing/atoms.ts';
import { useListedAsset } from '../../../state/editing/use-records.ts';
import { ListRow } from '../../../ui/List.tsx';
import { visitAtom } from './trail.ts';

/** An asset in the sitemap. Its children are more buttons. */
export function AssetRow({ asset: listed, children }: { asset: Asset; children?: ReactNode }) {
  const asset = useListedAsset(listed);
  const visit = useSetAtom(visitAtom);
  const isViewed = useAtomValue(routeAssetIdAtom) === asset.id;
  const [slug] = asset.slugs;
  const address = asset.is_a_cloneable_template
    ? routeOf(asset.subtype.name)
    : slug && `/${slug.slug}`;
  return (
    <ListRow
      aria-current={isViewed}
      lead={<StatusDot asset={asset} />}
      title={asset.title}
      detail={address ? `${asset.subtype.name} · ${address}` : asset.subtype.name}
      onOpen={() => visit(asset)}
      actions={
        <>
          {children}
          <AssetActionMenu asset={asset} />
        </>
      }
    />
  );
}
