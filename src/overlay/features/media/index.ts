import { Image } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';
import { MediaLayer } from './MediaLayer.tsx';

export const media: Feature = {
  panels: [
    {
      key: 'media',
      title: 'Media',
      menu: 'app',
      icon: Image,
      operation: 'listMedia',
      load: () => import('./MediaPanel.tsx'),
    },
    {
      key: 'media-item',
      title: 'Details',
      parent: 'media',
      operation: 'listMedia',
      load: () => import('./ItemPanel.tsx'),
    },
  ],
  canvasLayers: [MediaLayer],
};
