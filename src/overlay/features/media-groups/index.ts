import { FolderOpen } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

const form = { width: 600, load: () => import('./MediaGroupPanel.tsx') };

export const mediaGroups: Feature = {
  panels: [
    {
      key: 'media-groups',
      title: 'All Media Groups',
      width: 600,
      icon: FolderOpen,
      operation: 'listMediaGroups',
      load: () => import('./MediaGroupListPanel.tsx'),
    },
    {
      ...form,
      key: 'create-media-group',
      title: 'Create Media Group',
      operation: 'createMediaGroup',
    },
    { ...form, key: 'edit-media-group', title: 'Edit Media Group', operation: 'readMediaGroup' },
    {
      key: 'edit-asset-media-groups',
      title: 'Media Groups',
      width: 520,
      operation: 'setAssetMediaGroups',
      load: () => import('./AssetMediaGroupsPanel.tsx'),
    },
  ],
};
