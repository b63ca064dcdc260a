import { atom, useAtomValue } from 'jotai';
import { useEffect, useRef } from 'react';
import { restingAssetsAtom } from './atoms.ts';

const versionsAtom = atom((get) =>
  [...get(restingAssetsAtom).values()].reduce((sum, asset) => sum + asset.version, 0),
);

/** Reads again when an asset has been stored anew. Saved edits, unlike other writes, refresh no reads. */
export function useRereadAfterEdits(reread: () => unknown) {
  const versions = useAtomValue(versionsAtom);
  const seen = useRef(versions);
  useEffect(() => {
    if (seen.current !== versions) reread();
    seen.current = versions;
  }, [versions, reread]);
}
