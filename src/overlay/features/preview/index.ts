import { ScanEye } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';
import { FrameLayer } from './FrameLayer.tsx';

export const preview: Feature = {
  panels: [
    {
      key: 'preview',
      title: 'Preview and Check',
      help: 'Try components, hard cases and other widths on the real page, and check it. Nothing here is saved.',
      side: 'left',
      width: 360,
      icon: ScanEye,
      load: () => import('./PreviewPanel.tsx'),
    },
  ],
  canvasLayers: [FrameLayer],
  toolbarItems: ['preview'],
};
