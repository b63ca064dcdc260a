import { atom, useAtomValue, useStore } from 'jotai';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Assets, Theme } from '../../../model/index.ts';
import { type Asset, pathOf } from '../../../model/index.ts';
import { pathAtom } from '../host.ts';
import { useClient } from '../reads/DataProvider.tsx';
import { useReadAgain } from '../reads/read-cache.ts';
import { keepRecords } from '../reads/record-reads.ts';
import { useRead } from '../reads/use-read.ts';
import { unsavedPanelsAtom } from '../unsaved.ts';
import {
  assetsAtom,
  editorStateAtom,
  fieldSavesAtom,
  restingAssetsAtom,
  restingStateAtom,
  routeAssetIdAtom,
} from './atoms.ts';
import { usePageSources } from './use-page-sources.ts';

const useKnownAsset = (id = '') =>
  useAtomValue(useMemo(() => atom((get) => get(assetsAtom).get(id)), [id]));

/** An asset that the tab has met, for a view that need not follow each key. */
export const useRestingAsset = (id: string) =>
  useAtomValue(useMemo(() => atom((get) => get(restingAssetsAtom).get(id)), [id]));

export interface AssetRead {
  /** As it stands with this tab's unconfirmed edits. Edits may name it. */
  asset: Asset | undefined;
  /** Why there is none. Absent while it is loading. */
  error: string | undefined;
  retry(): void;
}

/**
 * The asset with this id or, without one, the page being viewed. That follows navigation, except
 * while a form has unsaved changes, which must stay with the page that they were typed for.
 */
export function useAsset(givenId: string | undefined): AssetRead {
  const sources = usePageSources();
  const routeId = useAtomValue(routeAssetIdAtom);
  const isHeld = useAtomValue(unsavedPanelsAtom).length > 0;
  const [followedId, follow] = useState(routeId);

  const id = givenId ?? followedId;
  const read = useRead('readAssets', id === undefined ? null : { ids: [id] });
  const asset = useKnownAsset(id);

  // A new slug changes the route, but not the page.
  const isAtOwnAddress = useAtomValue(pathAtom) === (asset && pathOf(asset));
  const staysPut = isHeld || (routeId === undefined && isAtOwnAddress);
  if (!staysPut && followedId !== routeId) follow(routeId);

  const { error, mutate } = id === undefined ? sources : read;
  const isUnknown = read.data?.ids.length === 0;
  const message =
    error?.message ?? (isUnknown ? `There is no asset with the id "${id}".` : undefined);
  return { asset, error: asset ? undefined : message, retry: () => void mutate() };
}

/** Every asset that the tab has met, which those with these ids join once they are read. */
export function useAssets(ids: string[]): Assets {
  useRead('readAssets', ids.length > 0 ? { ids } : null);
  return useAtomValue(restingAssetsAtom);
}

/** A row of a list as this tab has changed it. The row itself, unless the engine's copy is as new. */
export function useListedAsset(listed: Asset): Asset {
  const known = useKnownAsset(listed.id);
  return known && known.version >= listed.version ? known : listed;
}

/** A theme as it stands with this tab's unconfirmed edits, once something has read it. */
export function useKnownTheme(id = ''): Theme | undefined {
  return useAtomValue(useMemo(() => atom((get) => get(restingStateAtom).themes.get(id)), [id]));
}

/** Reads a theme into the engine, so that an edit can name it, and answers it as it then stands. */
export function useReadTheme(): (id: string) => Promise<Theme | undefined> {
  const store = useStore();
  const client = useClient();
  return async (id) => {
    if (client.describe('readTheme'))
      keepRecords(store, 'readTheme', await client.call('readTheme', { id }));
    return store.get(editorStateAtom).themes.get(id);
  };
}

const versionsAtom = atom((get) =>
  [...get(restingAssetsAtom).values()].reduce((sum, asset) => sum + asset.version, 0),
);

/** Reads again when an asset has been stored anew. Saved page content refreshes no reads by itself. */
export function useRereadAfterEdits(reread: () => unknown) {
  const versions = useAtomValue(versionsAtom);
  const seen = useRef(versions);
  useEffect(() => {
    if (seen.current !== versions) reread();
    seen.current = versions;
  }, [versions, reread]);
}

/** Reads everything in view again after a save that lists and routes may show. */
export function useRereadAfterFieldSaves() {
  const store = useStore();
  const readAgain = useReadAgain();
  useEffect(() => store.sub(fieldSavesAtom, readAgain), [store, readAgain]);
}
