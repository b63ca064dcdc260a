import { atom, useAtomValue } from 'jotai';
import { useLayoutEffect, useMemo, useState } from 'react';
import { type Asset, pathOf } from '../../../model/index.ts';
import { pathAtom } from '../host.ts';
import { useRead } from '../reads/use-read.ts';
import { unsavedPanelsAtom } from '../unsaved.ts';
import { assetsAtom, editorAtom, routeAssetIdAtom } from './atoms.ts';
import { usePageSources } from './use-page-sources.ts';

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
  const editor = useAtomValue(editorAtom);
  const sources = usePageSources();
  const routeId = useAtomValue(routeAssetIdAtom);
  const isHeld = useAtomValue(unsavedPanelsAtom).length > 0;
  const [followedId, follow] = useState(routeId);

  const id = givenId ?? followedId;
  const read = useRead('readAssets', id === undefined ? null : { ids: [id] });
  useLayoutEffect(() => read.data && editor.receive(read.data.assets), [editor, read.data]);
  const asset = useAtomValue(useMemo(() => atom((get) => get(assetsAtom).get(id ?? '')), [id]));

  // A new slug changes the route, but not the page.
  const isAtOwnAddress = useAtomValue(pathAtom) === (asset && pathOf(asset));
  const staysPut = isHeld || (routeId === undefined && isAtOwnAddress);
  if (!staysPut && followedId !== routeId) follow(routeId);

  const { error, mutate } = id === undefined ? sources : read;
  const isUnknown = read.data?.assets.length === 0;
  const message =
    error?.message ?? (isUnknown ? `There is no asset with the id "${id}".` : undefined);
  return { asset, error: asset ? undefined : message, retry: () => void mutate() };
}
