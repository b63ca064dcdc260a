import { Database } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

const load = () => import('./ScopesViewer.tsx');

export const scopes: Feature = {
  panels: [
    {
      key: 'scopes',
      title: 'Page Data (Scopes)',
      help: 'The data that this route offers. Use it in any text or setting, as {{asset.title}}.',
      icon: Database,
      load,
    },
  ],
  propertyViews: [{ key: 'scopes', title: 'Scopes', order: 70, load }],
  toolbarItems: ['scopes'],
};
