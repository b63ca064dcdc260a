import { useAtom, useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect } from 'react';
import { findFileZone, handToZone } from '../../shared/media/file-zone.ts';
import { shownListsAtom, UploadRows } from '../../shared/media/UploadList.tsx';
import { useUploads } from '../../shared/media/use-uploads.ts';
import { docksAtom } from '../../state/panels.ts';
import { useUnsavedGuard } from '../../state/unsaved.ts';
import { UPLOADS_KEY, uploadsAtom } from '../../state/uploads.ts';
import { FileDropMark } from './FileDropMark.tsx';
import { heldOfferAtom, offersAtom } from './offers.ts';
import { putOnPage } from './put-on-page.ts';
import './media.css';

/** Hands files to where they were dropped or pasted, and shows them on their way. */
export default function UploadsLayer() {
  const store = useStore();
  const [offers, setOffers] = useAtom(offersAtom);
  const held = useAtomValue(heldOfferAtom);
  const uploads = useAtomValue(uploadsAtom);
  const isListedElsewhere = useAtomValue(shownListsAtom) > 0;
  const { right } = useAtomValue(docksAtom);
  const { upload, permitted } = useUploads();
  const heldZone = findFileZone(held?.target);
  useUnsavedGuard(
    UPLOADS_KEY,
    uploads.some(({ error }) => !error),
  );

  useEffect(() => {
    if (offers.length === 0) return;
    for (const offer of store.get(offersAtom)) {
      const zone = findFileZone(offer.target);
      if (zone) handToZone(zone, offer.files, offer.point);
      else putOnPage(store, offer, upload);
    }
    setOffers([]);
  }, [store, offers, setOffers, upload]);

  useLayoutEffect(() => {
    heldZone?.toggleAttribute('data-under-files', true);
    return () => heldZone?.removeAttribute('data-under-files');
  }, [heldZone]);

  // The overlay is closing or entering another draft, where these have no place to go.
  useEffect(
    () => () => {
      for (const { cancel } of store.get(uploadsAtom)) cancel();
    },
    [store],
  );

  return (
    <>
      {held && !heldZone && <FileDropMark offer={held} isLocked={!permitted} />}
      {uploads.length > 0 && !isListedElsewhere && (
        <div className="upload-tray" style={{ right: right.width + 12 }}>
          <UploadRows />
        </div>
      )}
    </>
  );
}
