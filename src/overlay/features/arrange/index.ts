import { atom } from 'jotai';
import {
  ArrowDown,
  ArrowUp,
  ClipboardPaste,
  Copy,
  CopyPlus,
  CornerLeftUp,
  FolderInput,
  Scissors,
  Trash2,
} from 'lucide-react';
import type { Item } from '../../../model/index.ts';
import { DragLayer } from '../../canvas/drag/DragLayer.tsx';
import type { Store } from '../../state/atoms.ts';
import { dialogAtom } from '../../state/dialog.ts';
import { confirmRemoveAtom, duplicateItemAtom, moveItemAtom } from '../../state/editing/arrange.ts';
import { restingAssetsAtom } from '../../state/editing/atoms.ts';
import { itemOf, placeBeside } from '../../state/editing/items.ts';
import { restingSubjectAtom } from '../../state/editing/subject.ts';
import type { Command, Feature } from '../../state/manifest.ts';
import { selectionAtom } from '../../state/selection.ts';
import { toastAtom } from '../../state/toasts.ts';
import { copyText } from '../../ui/copy-text.ts';
import { ClipboardLayer } from './ClipboardLayer.tsx';
import { copySelection, pasteOnPage } from './clipboard.ts';
import { SectionLayer } from './SectionLayer.tsx';
import { SelectionLayer } from './SelectionLayer.tsx';

const loadMoveDialog = () => import('./MoveDialog.tsx');

const parentAtom = atom((get) => {
  const subject = get(restingSubjectAtom);
  const parent = subject?.location.parent?.location.node;
  return subject && parent && { section: subject.section.id, node: parent.id };
});

const selectedItemAtom = atom((get) => {
  const subject = get(restingSubjectAtom);
  return subject && itemOf(subject);
});

/** A command that changes the selected node. */
const onSelection = (run: (store: Store, item: Item) => unknown) =>
  ({
    operation: 'saveEdits',
    yieldsToPage: true,
    enabled: atom((get) => get(selectedItemAtom) !== undefined),
    run(store) {
      const item = store.get(selectedItemAtom);
      return item && run(store, item);
    },
  }) satisfies Partial<Command>;

function nudge(direction: -1 | 1) {
  const placeAtom = atom((get) => {
    const item = get(selectedItemAtom);
    return item && placeBeside(get(restingAssetsAtom), item, direction);
  });
  const command = onSelection((store, item) => {
    const place = store.get(placeAtom);
    return place && store.set(moveItemAtom, item, place);
  });
  return { ...command, enabled: atom((get) => get(placeAtom) !== undefined) };
}

/** Without a key press, the browser asks before it gives up the clipboard, and may refuse. */
async function pasteOnRequest(store: Store) {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  if (text !== undefined) return pasteOnPage(store, { text });
  store.set(toastAtom, {
    tone: 'info',
    message: 'The browser kept the clipboard to itself. Paste with the keyboard.',
  });
}

export const arrange: Feature = {
  canvasLayers: [SelectionLayer, SectionLayer, ClipboardLayer, DragLayer],
  commands: [
    {
      id: 'select-parent',
      title: 'Select the parent',
      icon: CornerLeftUp,
      shortcuts: ['Shift+Enter'],
      yieldsToPage: true,
      enabled: atom((get) => get(parentAtom) !== undefined),
      run: (store) => store.set(selectionAtom, store.get(parentAtom) ?? null),
    },
    {
      id: 'move-to',
      title: 'Move to…',
      icon: FolderInput,
      shortcuts: ['Alt+M'],
      ...onSelection((store) =>
        store.set(dialogAtom, { title: 'Move to…', isSearch: true, load: loadMoveDialog }),
      ),
    },
    {
      id: 'copy',
      title: 'Copy',
      icon: Copy,
      shortcuts: ['Mod+C'],
      isNative: true,
      ...onSelection((store) => copySelection(store, 'copy', copyText)),
      operation: undefined,
    },
    {
      id: 'cut',
      title: 'Cut',
      icon: Scissors,
      shortcuts: ['Mod+X'],
      isNative: true,
      ...onSelection((store) => copySelection(store, 'cut', copyText)),
    },
    {
      id: 'paste',
      title: 'Paste',
      icon: ClipboardPaste,
      shortcuts: ['Mod+V'],
      isNative: true,
      operation: 'saveEdits',
      run: pasteOnRequest,
    },
    { id: 'move-up', title: 'Move up', icon: ArrowUp, shortcuts: ['Alt+ArrowUp'], ...nudge(-1) },
    {
      id: 'move-down',
      title: 'Move down',
      icon: ArrowDown,
      shortcuts: ['Alt+ArrowDown'],
      ...nudge(1),
    },
    {
      id: 'duplicate',
      title: 'Duplicate',
      icon: CopyPlus,
      shortcuts: ['Mod+D'],
      whileTyping: 'edits',
      ...onSelection((store, item) => store.set(duplicateItemAtom, item, { select: true })),
    },
    {
      id: 'delete',
      title: 'Delete',
      icon: Trash2,
      shortcuts: ['Delete', 'Backspace'],
      ...onSelection((store, item) => store.set(confirmRemoveAtom, item)),
    },
  ],
};
