import type { Assets } from '../content/asset.ts';
import { apply } from './apply.ts';
import { listHolding, moveItem, removeItem, setValue } from './build.ts';
import type { Edit, List } from './edit.ts';
import { changesSet } from './edit.ts';
import { unlessRefused } from './refusal.ts';

/**
 * The same intent recorded against `assets`, so that it wins over what others have done since:
 * "keep mine". Undefined where that is impossible, as when the target is gone.
 */
export function overwrite(assets: Assets, edits: readonly Edit[]): Edit[] | undefined {
  return unlessRefused(() => {
    let current = assets;
    return edits.map((edit) => {
      const recorded = recordAgain(current, edit);
      current = apply(current, [recorded]);
      return recorded;
    });
  });
}

function recordAgain(assets: Assets, edit: Edit): Edit {
  const currentList = (list: List, id: string) =>
    (list.slot && listHolding(assets, list.asset, id)) ?? list;

  switch (edit.op) {
    case 'create':
    case 'insert':
    case 'set-theme':
      return edit;
    case 'set':
      // An edit of a set never clashes, and recorded anew it would drop what others have added.
      return changesSet(edit) ? edit : setValue(assets, edit, edit.path, edit.to);
    case 'remove':
      return removeItem(assets, currentList(edit.at, edit.item.id), edit.item.id);
    case 'move':
      return moveItem(assets, currentList(edit.from, edit.id), edit.id, edit.to);
  }
}
