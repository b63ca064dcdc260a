import { Palette } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';
import { TokenUsesLayer } from './TokenUsesLayer.tsx';

const selector = {
  title: 'Theme',
  help: 'Try a theme to see it on the page. Pupils get it only once it is attached.',
  operation: 'listThemes',
  load: () => import('./ThemeSelectPanel.tsx'),
} as const;

export const themes: Feature = {
  panels: [
    {
      key: 'themes',
      title: 'App Themes',
      help: 'Themes cascade token by token, and the innermost level wins. Click something on the page to see where its tokens come from.',
      icon: Palette,
      usesSelection: true,
      load: () => import('./CascadePanel.tsx'),
    },
    { ...selector, key: 'theme-select', parent: 'themes' },
    { ...selector, key: 'page-theme-select' },
    {
      key: 'theme-edit',
      title: 'Edit Theme',
      help: 'The page repaints as you type, on any route you go to. Nothing is stored before Save.',
      width: 520,
      parent: 'themes',
      operation: 'readTheme',
      usesSelection: true,
      load: () => import('./editor/ThemeEditorPanel.tsx'),
    },
    {
      key: 'theme-details',
      title: 'Theme Details',
      parent: 'themes',
      load: () => import('./ThemeDetailsPanel.tsx'),
    },
  ],
  canvasLayers: [TokenUsesLayer],
  toolbarItems: ['themes'],
};
