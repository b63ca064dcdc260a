import { Activity } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

export const diagnostics: Feature = {
  panels: [
    {
      key: 'diagnostics',
      title: 'Diagnostics',
      help: 'For developers: what the editor has detected of this app, and how to add what is missing.',
      icon: Activity,
      load: () => import('./DiagnosticsPanel.tsx'),
    },
  ],
};
