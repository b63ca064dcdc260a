// Files that are dropped or pasted on the page become the host's own picture and video components.
import { nodeForRole } from '../../../model/components/roles.ts';
import {
  type Asset,
  addNodes,
  type List,
  mediaKindOf,
  type Place,
  unlessRefused,
} from '../../../model/index.ts';
import { dropTargetsFor } from '../../canvas/drag/drop-targets.ts';
import type { Box } from '../../host/marked-nodes.ts';
import { formatOfKind } from '../../shared/media/formats.ts';
import type { StartUploads } from '../../shared/media/use-uploads.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { addNodesAtom } from '../../state/editing/arrange.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { placeFor, placeInInnermost } from '../../state/editing/place-for.ts';
import { pathAtom } from '../../state/host.ts';
import { selectionAtom } from '../../state/selection.ts';
import { toastAtom } from '../../state/toasts.ts';
import type { Offer } from './offers.ts';

/** Where the files would go, as far as the type that the first claims can tell. */
export function findSpot(
  store: Store,
  { type = '', target, point }: Offer,
): { place: Place; mark?: Box } | undefined {
  const catalogue = store.get(catalogueAtom);
  const node = nodeForRole(catalogue, /^(video|audio)/.test(type) ? 'video' : 'picture', '');
  const isInOverlay = (selector: string) =>
    target?.getRootNode() instanceof ShadowRoot && target.closest(selector) !== null;
  if (!node || !store.get(pageAtom) || isInOverlay('dialog')) return undefined;

  const fits = (list: List) =>
    unlessRefused(() =>
      addNodes(store.get(assetsAtom), catalogue, { ...list, before: null }, [node]),
    ) !== undefined;
  const drop = point && dropTargetsFor(store, undefined, fits).dropAt(point);
  if (drop || (point && isInOverlay('[data-panel]'))) return drop;
  const place = point ? placeInInnermost(store) : placeFor(store, [node]);
  return place && { place };
}

/** Each file is added as it arrives, in a step of its own. One that has no place stays in Media. */
export function putOnPage(store: Store, offer: Offer, upload: StartUploads) {
  const place = findSpot(store, offer)?.place;
  const path = store.get(pathAtom);
  let selection = store.get(selectionAtom);

  upload(offer.files, (item: Asset) => {
    const format = formatOfKind(mediaKindOf(item));
    const node = nodeForRole(store.get(catalogueAtom), format, item.id);
    // Whoever has gone on to other work meanwhile is not pulled back.
    const select = store.get(selectionAtom) === selection && store.get(pathAtom) === path;
    if (node && place && store.set(addNodesAtom, place, [node], { select })) {
      if (select) selection = store.get(selectionAtom);
      return;
    }
    const why = node ? '' : `This app has no ${format} component. `;
    store.set(toastAtom, { tone: 'info', message: `${why}"${item.title}" is in Media.` });
  });
}
