import { SlidersHorizontal } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

export const components: Feature = {
  panels: [
    {
      key: 'page-section',
      title: 'Edit',
      help: 'Changes show on the page at once, and are saved a moment after you stop typing.',
      width: 400,
      parent: 'page-components',
      icon: SlidersHorizontal,
      load: () => import('./PropertiesPanel.tsx'),
    },
  ],
  propertyViews: [
    { key: 'settings', title: 'Settings', order: 10, load: () => import('./SettingsView.tsx') },
    { key: 'text', title: 'Text', order: 30, load: () => import('./TextView.tsx') },
  ],
  toolbarItems: ['page-section'],
};
