import { Layers, Plus, SlidersHorizontal } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';
import { bundled } from '../../ui/Lazy.tsx';
// Clicking a word is nearly everyone's first move, so these two come with the shell.
import PropertiesPanel from './PropertiesPanel.tsx';
import TextView from './TextView.tsx';

export const components: Feature = {
  panels: [
    {
      key: 'page-components',
      title: 'Page Components',
      help: 'A page is drawn from up to four levels. Each tab lists the sections of one, in order.',
      width: 400,
      icon: Layers,
      load: () => import('./PageComponentsPanel.tsx'),
    },
    {
      key: 'add-components',
      title: 'Add Sections',
      help: 'A new section starts as a copy of an example, and is yours to change.',
      width: 400,
      icon: Plus,
      operation: 'saveEdits',
      load: () => import('./AddSectionsPanel.tsx'),
    },
    {
      key: 'add-components-by-id',
      title: 'Add By Id',
      help: 'Links sections that exist already. They stay shared: a change shows on every page that lists them.',
      width: 400,
      parent: 'page-components',
      operation: 'saveEdits',
      load: () => import('./AddByIdPanel.tsx'),
    },
    {
      key: 'page-section',
      title: 'Edit',
      help: 'Changes show on the page at once, and are saved a moment after you stop typing.',
      width: 400,
      parent: 'page-components',
      icon: SlidersHorizontal,
      load: bundled(PropertiesPanel),
    },
  ],
  propertyViews: [
    { key: 'settings', title: 'Settings', order: 10, load: () => import('./SettingsView.tsx') },
    { key: 'theme', title: 'Theme', order: 20, load: () => import('./ThemeView.tsx') },
    { key: 'text', title: 'Text', order: 30, load: bundled(TextView) },
    {
      key: 'slots',
      title: 'Slots',
      label: 'Edit Slots',
      order: 50,
      when: ({ node, definition }) =>
        Object.keys({ ...definition?.slots, ...node.slotMap }).length > 0,
      load: () => import('./SlotsView.tsx'),
    },
    {
      key: 'data',
      title: 'Data',
      label: 'Edit Extended Data',
      order: 60,
      load: () => import('./ExtendedDataView.tsx'),
    },
  ],
  toolbarItems: ['add-components', 'page-components', 'page-section'],
};
