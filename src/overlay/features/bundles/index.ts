import { Package } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';

const form = { width: 600, load: () => import('./BundlePanel.tsx') };

export const bundles: Feature = {
  panels: [
    {
      key: 'skus',
      title: 'Bundles',
      width: 600,
      icon: Package,
      operation: 'listSkus',
      load: () => import('./BundleListPanel.tsx'),
    },
    { ...form, key: 'create-sku', title: 'Create Bundle', operation: 'createSku' },
    { ...form, key: 'edit-sku', title: 'Edit Bundle', operation: 'readSku' },
  ],
};
