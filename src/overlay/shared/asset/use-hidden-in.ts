import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { reasonsHidden } from '../../../model/content/availability.ts';
import { type Asset, isObject, type Json, type JsonObject, textOf } from '../../../model/index.ts';
import { appGroupsAtom } from '../../state/editing/hidden.ts';
import { useAssets } from '../../state/editing/use-records.ts';

/** One look-up takes no more. */
const MAX_IDS = 1000;

/** The assets in scopes' data that pupils do not get. The backend gives those to staff alone. */
export function useHiddenIn(data: Json | undefined): Asset[] {
  const ids = useMemo(
    () => [...new Set(assetsIn(data).map(({ id }) => textOf(id)))].slice(0, MAX_IDS),
    [data],
  );
  const assets = useAssets(ids);
  const appGroups = useAtomValue(appGroupsAtom);
  return ids
    .flatMap((id) => assets.get(id) ?? [])
    .filter((asset) => reasonsHidden(asset, new Date(), { appGroups }).length > 0);
}

/** Goes by the shape that `toAssetScope` gives, since a host's own data may have ids too. */
export function assetsIn(data: Json | undefined): JsonObject[] {
  if (Array.isArray(data)) return data.flatMap(assetsIn);
  return isObject(data) && typeof data.id === 'string' && 'public_info' in data ? [data] : [];
}
