import { atom, useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect } from 'react';
import type { Output } from '../../../api/index.ts';
import {
  type Asset,
  type ComposedPage,
  isEqual,
  isPage,
  reuse,
  templateChoice,
} from '../../../model/index.ts';
import { hostAtom, hostContextAtom, pathAtom } from '../host.ts';
import { usePermissions } from '../reads/allowance.tsx';
import { type Read, useRead } from '../reads/use-read.ts';
import { toastAtom } from '../toasts.ts';
import { editorAtom, modeAtom, planAtom, restingAssetsAtom } from './atoms.ts';

const landingAtom = atom((get) => get(hostContextAtom).landing);

const heldAssetsAtom = atom((get) =>
  get(modeAtom) === 'live' ? undefined : get(restingAssetsAtom),
);

/** Changes when one of the route's pages has been stored anew, which may change its plan. */
const pageVersionsAtom = atom((get) =>
  Object.values(get(planAtom)?.levels ?? {})
    .flatMap((id) => get(restingAssetsAtom).get(id) ?? [])
    .filter(isPage)
    .map(({ id, version }) => `${id}@${version}`)
    .join(),
);

function useRoute() {
  const path = useAtomValue(pathAtom);
  const landing = useAtomValue(landingAtom);
  return { path, app: useAtomValue(hostAtom).options.app, landing };
}

/** The read behind the page being viewed. A late reply for an earlier route is never seen here. */
export function usePageSources({ revalidateOnMount = false } = {}): Read<'readPageSources'> {
  const options = { revalidateIfStale: revalidateOnMount, dedupingInterval: 0 };
  return useRead('readPageSources', useRoute(), options);
}

/** Draft and Preview hold a choice of template back, so the backend is asked what it would give. */
function useWithHeldTemplate(stored: Output<'readPageSources'> | undefined) {
  const route = useRoute();
  const page = stored?.assets.find(({ id }) => id === stored.plan.assetId);
  const shown = useAtomValue(heldAssetsAtom)?.get(page?.id ?? '');
  const choice = shown && templateChoice(shown.settings);
  const isHeld = page && choice && !isEqual(choice, templateChoice(page.settings));
  const template_id = choice?.kind === 'explicit' ? choice.id : undefined;

  const { data, error } = useRead(
    'readPageSources',
    isHeld ? { ...route, template_kind: choice.kind, template_id } : null,
    { keepPreviousData: true },
  );
  const sources = isHeld && !error && data?.plan.assetId === page.id ? data : stored;
  const failure = error && `The chosen template cannot be shown. ${error.message}`;
  return { sources, warning: failure ?? sources?.plan.warnings.join(' ') };
}

/** In place, so that the cache lets go of its own copy too. Each tree stays equal to what it was. */
function shareTrees(drawn: ComposedPage | undefined, assets: Asset[] = []) {
  const trees = new Map(drawn?.sections.map(({ id, tree }) => [id, tree]));
  for (const asset of assets) asset.tree = reuse(trees.get(asset.id), asset.tree);
}

/** Keeps the editor on the page that the host is showing. */
export function useFollowPage() {
  const store = useStore();
  const { data, mutate } = usePageSources({ revalidateOnMount: true });
  const pageVersions = useAtomValue(pageVersionsAtom);

  // Waiting for the permissions spares an editor a moment in which everything looks locked.
  const { sources, warning } = useWithHeldTemplate(usePermissions().isLoading ? undefined : data);
  useLayoutEffect(() => {
    shareTrees(store.get(hostAtom).adapter.getContext().page, sources?.assets);
    store.get(editorAtom).open(sources?.plan, sources?.assets);
  }, [store, sources]);

  useEffect(() => {
    const isBehind = data?.assets.some((asset) => {
      const known = store.get(restingAssetsAtom).get(asset.id);
      return isPage(asset) && known && known.version > asset.version;
    });
    if (pageVersions && isBehind) mutate();
  }, [store, data, mutate, pageVersions]);

  useEffect(() => {
    if (warning) store.set(toastAtom, { tone: 'danger', message: warning });
  }, [store, warning]);
}
