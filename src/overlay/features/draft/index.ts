import { FileCheck } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

export const draft: Feature = {
  panels: [
    {
      key: 'draft',
      title: 'Review Draft',
      help: 'A draft is kept in this browser, and only you see it. Publish applies all of it or none.',
      icon: FileCheck,
      operation: 'saveEdits',
      load: () => import('./DraftPanel.tsx'),
    },
  ],
};
