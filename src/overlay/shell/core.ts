import { atom } from 'jotai';
import { Keyboard, MousePointer2, Redo2, Save, Search, SquareDashed, Undo2, X } from 'lucide-react';
import type { Direction } from '../engine/undo-history.ts';
import { dialogAtom } from '../state/dialog.ts';
import { editorAtom, restingStateAtom } from '../state/editing/atoms.ts';
import { hostAtom } from '../state/host.ts';
import type { Command, Feature } from '../state/manifest.ts';
import { pointerModeAtom, selectionAtom } from '../state/selection.ts';
import { modeCommands } from './modes.ts';

const historyCommand = (direction: Direction) =>
  ({
    id: direction,
    whileTyping: 'edits',
    enabled: atom((get) => get(restingStateAtom)[direction] !== undefined),
    run: (store) => store.get(editorAtom)[direction](),
  }) satisfies Partial<Command>;

const loadPalette = () => import('./palette/Palette.tsx');
const loadShortcuts = () => import('./ShortcutsDialog.tsx');

/** What the shell itself offers. */
export const core: Feature = {
  commands: [
    {
      id: 'palette',
      menu: 'editor',
      title: 'Find anything',
      icon: Search,
      shortcuts: ['Mod+K'],
      whileTyping: 'always',
      run: (store) =>
        store.set(dialogAtom, { title: 'Find anything', isSearch: true, load: loadPalette }),
    },
    {
      id: 'shortcuts',
      menu: 'editor',
      title: 'Keyboard shortcuts',
      icon: Keyboard,
      shortcuts: ['?'],
      yieldsToPage: true,
      run: (store) => store.set(dialogAtom, { title: 'Keyboard shortcuts', load: loadShortcuts }),
    },
    { ...historyCommand('undo'), title: 'Undo', icon: Undo2, shortcuts: ['Mod+Z'] },
    { ...historyCommand('redo'), title: 'Redo', icon: Redo2, shortcuts: ['Mod+Shift+Z', 'Mod+Y'] },
    ...modeCommands,
    {
      id: 'save',
      title: 'Save now',
      icon: Save,
      shortcuts: ['Mod+S'],
      whileTyping: 'always',
      operation: 'saveEdits',
      run: (store) => store.get(editorAtom).flush(),
    },
    {
      id: 'switch-pointer',
      menu: 'editor',
      title: 'Use the page, or edit it',
      icon: MousePointer2,
      shortcuts: ['Mod+.'],
      whileTyping: 'always',
      run: (store) =>
        store.set(pointerModeAtom, (mode) => (mode === 'select' ? 'interact' : 'select')),
    },
    {
      id: 'deselect',
      title: 'Select nothing',
      icon: SquareDashed,
      shortcuts: ['Escape'],
      enabled: atom((get) => get(selectionAtom) !== null && get(pointerModeAtom) === 'select'),
      run: (store) => store.set(selectionAtom, null),
    },
    {
      id: 'switch-off',
      menu: 'editor',
      title: 'Close the editor',
      icon: X,
      run: (store) => store.get(hostAtom).switchOff(),
    },
  ],
};
