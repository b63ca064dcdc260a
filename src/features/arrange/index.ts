import { atom } from 'jotai';
import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from 'lucide-react';
import {
  confirmRemoveAtom,
  duplicateItemAtom,
  itemOf,
  moveItemAtom,
  placeBeside,
} from '../../editing/arrange.ts';
import { assetsAtom, subjectAtom } from '../../editing/atoms.ts';
import type { Item } from '../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import type { Command, Feature } from '../../state/manifest.ts';

const selectedItemAtom = atom((get) => {
  const subject = get(subjectAtom);
  return subject && itemOf(subject);
});

/** A command that changes the selected node. */
const onSelection = (run: (store: Store, item: Item) => unknown) =>
  ({
    operation: 'saveEdits',
    enabled: atom((get) => get(selectedItemAtom) !== undefined),
    run(store) {
      const item = store.get(selectedItemAtom);
      return item && run(store, item);
    },
  }) satisfies Partial<Command>;

function nudge(direction: -1 | 1) {
  const placeAtom = atom((get) => {
    const item = get(selectedItemAtom);
    return item && placeBeside(get(assetsAtom), item, direction);
  });
  const command = onSelection((store, item) => {
    const place = store.get(placeAtom);
    return place && store.set(moveItemAtom, item, place);
  });
  return { ...command, enabled: atom((get) => get(placeAtom) !== undefined) };
}

export const arrange: Feature = {
  commands: [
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
