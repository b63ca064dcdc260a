import { atom, useAtomValue, useStore } from 'jotai';
import { useLayoutEffect } from 'react';
import { mediaIdsOn } from '../../../model/index.ts';
import { holdsFiles } from '../../host/files.ts';
import { isFromOverlay } from '../../host/overlay-element.ts';
import { takesText } from '../../host/typing.ts';
import { restingAssetsAtom, restingPageAtom } from '../../state/editing/atoms.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { pointerModeAtom } from '../../state/selection.ts';
import { uploadsAtom } from '../../state/uploads.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { focusedElement } from '../../ui/use-return-focus.ts';
import { heldOfferAtom, offersAtom } from './offers.ts';

const loadUploads = () => import('./UploadsLayer.tsx');

/** A paste, a restore or a colleague may bring an item to the page that the tab has not met. */
const unmetIdsAtom = atom((get) => {
  const page = get(restingPageAtom);
  const posters = Object.values(page?.media ?? {}).flatMap(({ poster }) => poster ?? []);
  return [...(page ? mediaIdsOn(page) : []), ...posters]
    .filter((id) => !get(restingAssetsAtom).has(id))
    .join();
});

const hasFilesAtom = atom((get) =>
  Boolean(get(heldOfferAtom) ?? get(offersAtom)[0] ?? get(uploadsAtom)[0]),
);

/** Catches files before the browser opens them in place of the page. All the rest loads with the first. */
export function MediaLayer() {
  const store = useStore();
  const unmet = useAtomValue(unmetIdsAtom);
  useRead('readAssets', unmet ? { ids: unmet.split(',', 1000) } : null);

  useLayoutEffect(() => {
    function take(event: DragEvent | ClipboardEvent) {
      const isDrag = 'dataTransfer' in event;
      const transfer = isDrag ? event.dataTransfer : event.clipboardData;
      const target = isDrag ? (event.composedPath()[0] as Element) : focusedElement();
      const isHosts =
        !isFromOverlay(event) &&
        (store.get(pointerModeAtom) !== 'select' || (!isDrag && takesText(target)));
      store.set(heldOfferAtom, undefined);
      if (!transfer || !holdsFiles(transfer) || isHosts || event.type === 'dragleave') return;

      event.preventDefault();
      // A rich text still hears a drag, to show where it would land.
      if (!isDrag || !isFromOverlay(event)) event.stopPropagation();
      const point = isDrag ? { x: event.clientX, y: event.clientY } : undefined;
      const offer = { files: [...transfer.files], type: transfer.items[0]?.type, target, point };
      if (event.type === 'dragover') store.set(heldOfferAtom, offer);
      else store.set(offersAtom, (earlier) => [...earlier, offer]);
    }

    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop', 'paste'] as const)
      addEventListener(type, take, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [store]);

  return useAtomValue(hasFilesAtom) ? <Lazy unseen load={loadUploads} props={{}} /> : null;
}
