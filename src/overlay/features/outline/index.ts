import { ListTree } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

export const outline: Feature = {
  panels: [
    {
      key: 'outline',
      title: 'Outline',
      help: 'Everything on this page. Drag to move; or use the arrow keys to select, Alt with an arrow to move, and Enter to edit.',
      side: 'left',
      width: 300,
      icon: ListTree,
      load: () => import('./OutlinePanel.tsx'),
    },
  ],
  toolbarItems: ['outline'],
};
