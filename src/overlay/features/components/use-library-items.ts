import { useSetAtom } from 'jotai';
import { LibraryBig, Upload } from 'lucide-react';
import type { Place } from '../../../model/index.ts';
import { useLock } from '../../shared/PermissionLock.tsx';
import { useCommand } from '../../shared/use-commands.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { pastePlaceAtom } from '../../state/paste-subtree.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import type { MenuItem } from '../../ui/Menu.tsx';

/** The ways to bring a subtree to a place, less those that the host has switched off. */
export function useImportItems(place: Place | undefined): MenuItem[] {
  const openPanel = useSetAtom(openPanelAtom);
  const setPastePlace = useSetAtom(pastePlaceAtom);
  const canSearch = useAllowance()('searchSubtrees').enabled;
  const paste = useCommand('paste-subtree');

  const search = {
    label: 'Search Subtrees',
    icon: LibraryBig,
    run: () => openPanel('search-subtrees', place && { place: { ...place } }),
  };
  const pasteHere = paste && {
    ...paste,
    run() {
      setPastePlace(place);
      paste.run();
    },
  };
  return [...(canSearch ? [search] : []), ...(pasteHere ? [pasteHere] : [])];
}

/** The way to export a node, unless the host has switched it off. */
export function useExportItems(ref: { section: string; node: string } | undefined): MenuItem[] {
  const openPanel = useSetAtom(openPanelAtom);
  const allowance = useAllowance()('createSubtree');
  const lock = useLock(allowance);
  if (!ref || !allowance.enabled) return [];
  return [
    {
      label: 'Export Subtree',
      icon: Upload,
      run: () => openPanel('export-subtree', { section: ref.section, node: ref.node }),
      ...lock?.item,
    },
  ];
}
