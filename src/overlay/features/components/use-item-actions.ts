import { useAtomValue, useSetAtom } from 'jotai';
import type { Item } from '../../../model/index.ts';
import { type OfferedCommand, useCommands } from '../../shared/use-commands.ts';
import { confirmRemoveAtom, duplicateItemAtom, moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { placeBeside } from '../../state/editing/items.ts';
import { useWriteLock } from './use-write-lock.ts';

/** The commands that arrange the selection, with their names and shortcuts, aimed at an item instead. */
export function useItemActions(item: Item): OfferedCommand[] {
  const assets = useAtomValue(assetsAtom);
  const move = useSetAtom(moveItemAtom);
  const duplicate = useSetAtom(duplicateItemAtom);
  const remove = useSetAtom(confirmRemoveAtom);
  const commands = useCommands();
  const isLocked = useWriteLock().disabled;

  const nudge = (direction: -1 | 1) => {
    const place = placeBeside(assets, item, direction);
    return place && (() => move(item, place));
  };
  const isOutlet = !item.list.slot && !assets.get(item.id)?.tree;
  const actions = {
    duplicate: isOutlet ? undefined : () => duplicate(item),
    'move-up': nudge(-1),
    'move-down': nudge(1),
    delete: () => remove(item),
  };

  return Object.entries(actions).flatMap(([id, run]) => {
    const offered = commands.get(id);
    return offered ? [{ ...offered, disabled: isLocked || !run, run: () => run?.() }] : [];
  });
}
