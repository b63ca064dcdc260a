import { Fragment, type ReactNode } from 'react';
import type { Asset } from '../../model/index.ts';
import { useAsset } from '../state/editing/use-asset.ts';
import { Failure, Loading } from '../ui/feedback.tsx';

/** The props of a panel about one asset. Without an id, it is about the page being viewed. */
export type AssetPanelProps = { id?: string };

/** Draws its children afresh for each asset, and the loading and error states when there is none. */
export function WithAsset({
  id,
  children,
}: AssetPanelProps & { children(asset: Asset): ReactNode }) {
  const { asset, error, retry } = useAsset(id);
  if (asset) return <Fragment key={asset.id}>{children(asset)}</Fragment>;
  return error ? <Failure message={error} onRetry={retry} /> : <Loading />;
}
