import { useMemo } from 'react';
import type { PageChange } from '../../../../api/operations/history.ts';
import { describeAssets } from '../../../../model/changes/describe-edits.ts';
import { completeVersion, indexAssets } from '../../../../model/index.ts';
import { useNames } from '../../../shared/diff/use-names.ts';

/** What one change of a page's history did, in words. */
export function useChanges({ before, after }: PageChange) {
  const sides = useMemo(() => {
    const now = indexAssets(after);
    const old = before.map((asset) => completeVersion(asset, now.get(asset.id) ?? asset));
    return [[...now.keys()], indexAssets(old), now] as const;
  }, [before, after]);
  const names = useNames(...sides);
  return useMemo(() => describeAssets(...sides, names), [sides, names]);
}
