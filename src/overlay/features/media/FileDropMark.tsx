import { useStore } from 'jotai';
import { Ban } from 'lucide-react';
import { DragGhost } from '../../canvas/drag/DragGhost.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { nameOfList } from '../../state/editing/items.ts';
import type { Offer } from './offers.ts';
import { findSpot } from './put-on-page.ts';

/** Where files that are held over the page would land. */
export function FileDropMark({ offer, isLocked }: { offer: Offer; isLocked: boolean }) {
  const store = useStore();
  const spot = isLocked ? undefined : findSpot(store, offer);
  const list =
    spot &&
    nameOfList(store.get(assetsAtom), store.get(catalogueAtom), store.get(pageAtom), spot.place);
  if (!offer.point) return null;

  return (
    <div role="status" aria-label="Dropping files">
      {spot?.mark && <div className="drop-mark" style={spot.mark} />}
      <DragGhost point={offer.point}>
        <strong>Upload</strong>
        {isLocked ? (
          <Ban aria-label="is not possible" />
        ) : (
          <span className="truncate">to {list ?? 'Media'}</span>
        )}
      </DragGhost>
    </div>
  );
}
