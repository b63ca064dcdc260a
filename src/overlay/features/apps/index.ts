import { Boxes, Settings2 } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

const form = { width: 600, load: () => import('./FamilyPanel.tsx') };

export const apps: Feature = {
  panels: [
    {
      key: 'families',
      title: 'App Families',
      width: 600,
      icon: Boxes,
      operation: 'listFamilies',
      load: () => import('./FamilyListPanel.tsx'),
    },
    { ...form, key: 'create-family', title: 'Create App Family', operation: 'createFamily' },
    { ...form, key: 'edit-family', title: 'Edit App Family', operation: 'readFamily' },
    {
      key: 'app-config',
      title: 'App Config',
      width: 600,
      icon: Settings2,
      operation: 'readAppConfig',
      load: () => import('./AppConfigPanel.tsx'),
    },
  ],
};
