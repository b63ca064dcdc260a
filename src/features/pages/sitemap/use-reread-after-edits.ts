import { atom, useAtomValue } from 'jotai';
import { useEffect, useRef } from 'react';
import { assetsAtom } from '../../../editing/atoms.ts';
import { isPage } from '../../../model/index.ts';

const pageVersionsAtom = atom((get) =>
  [...get(assetsAtom).values()].reduce(
    (sum, asset) => sum + (isPage(asset) ? asset.version : 0),
    0,
  ),
);

/** Reads again when a page has been stored anew. Saved edits, unlike other writes, refresh no reads. */
export function useRereadAfterEdits(reread: () => unknown) {
  const versions = useAtomValue(pageVersionsAtom);
  const seen = useRef(versions);
  useEffect(() => {
    if (seen.current !== versions) reread();
    seen.current = versions;
  }, [versions, reread]);
}
