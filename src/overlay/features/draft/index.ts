import { FileCheck } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

export const draft: Feature = {
  panels: [
    {
      key: 'draft',
      title: 'Review Draft',
      help: 'A draft is kept in this browser, and only you see it. Publish applies all of it or none.',
      icon: FileCheck,
      // It names no operation, since a draft must stay in reach after its permission is revoked.
      load: () => import('./DraftPanel.tsx'),
    },
  ],
};
