import { House } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';
import { WaitingCount } from './WaitingCount.tsx';

export const home: Feature = {
  panels: [
    {
      key: 'home',
      title: 'Home',
      side: 'left',
      width: 400,
      icon: House,
      badge: WaitingCount,
      operation: 'readHome',
      load: () => import('./HomePanel.tsx'),
    },
  ],
};
