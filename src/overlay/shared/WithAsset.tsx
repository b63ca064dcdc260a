import type { ReactNode } from 'react';
import type { Asset } from '../../model/index.ts';
import { useAsset } from '../state/editing/use-records.ts';
import { RecordAppContext } from '../state/reads/allowance.tsx';
import { Failure, Loading } from '../ui/feedback.tsx';

/** The props of a panel about one asset. Without an id, it is about the page being viewed. */
export type AssetPanelProps = { id?: string };

/**
 * Draws its children afresh for each asset, with the locks of its app, and the loading and error
 * states when there is none.
 */
export function WithAsset({
  id,
  children,
}: AssetPanelProps & { children(asset: Asset): ReactNode }) {
  const { asset, error, retry } = useAsset(id);
  if (!asset) return error ? <Failure message={error} onRetry={retry} /> : <Loading />;
  return (
    <RecordAppContext key={asset.id} value={asset.product_id}>
      {children(asset)}
    </RecordAppContext>
  );
}
