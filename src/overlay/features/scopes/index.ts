import { Database, DatabaseZap } from 'lucide-react';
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
    {
      key: 'edit-page-data',
      title: 'Edit Page Data',
      help: 'A custom scope is a saved call to the backend. Its data can be used in any text or setting of the page.',
      width: 400,
      icon: DatabaseZap,
      load: () => import('./CustomScopesPanel.tsx'),
    },
  ],
  propertyViews: [{ key: 'scopes', title: 'Scopes', order: 70, load }],
  toolbarItems: ['scopes'],
};
