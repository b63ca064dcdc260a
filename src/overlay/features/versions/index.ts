import { atom } from 'jotai';
import { History } from 'lucide-react';
import { restingSubjectAtom } from '../../state/editing/subject.ts';
import type { Feature } from '../../state/manifest.ts';
import { openPanelAtom } from '../../state/panels.ts';

/** A section that the server has not stored yet has no history. */
const sectionIdAtom = atom((get) => {
  const section = get(restingSubjectAtom)?.section;
  return section && section.version > 0 ? section.id : undefined;
});

export const versions: Feature = {
  panels: [
    {
      key: 'asset-versions',
      title: 'Versions',
      width: 400,
      icon: History,
      operation: 'listVersions',
      load: () => import('./VersionsPanel.tsx'),
    },
    {
      key: 'history',
      title: 'Page History',
      width: 400,
      icon: History,
      operation: 'readPageHistory',
      load: () => import('./history/HistoryPanel.tsx'),
    },
  ],
  commands: [
    {
      id: 'section-history',
      title: 'Section history',
      icon: History,
      operation: 'listVersions',
      enabled: atom((get) => get(sectionIdAtom) !== undefined),
      run: (store) => store.set(openPanelAtom, 'asset-versions', { id: store.get(sectionIdAtom) }),
    },
  ],
};
