import { useStore } from 'jotai';
import { titleOfPermission } from '../../shared/permissions.ts';
import { assetsAtom, saveAtom } from '../../state/editing/atoms.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';
import { findMoveFault, moveEdits, type Spot } from './moves.ts';
import { currentKeyAtom, idOf, keyOf, setOpenAtom, type Trail } from './state.ts';

/** Gives a function that moves a row as one step, or says why it cannot. `success` is for a move out of sight. */
export function useMove() {
  const store = useStore();
  const { permitted } = useOperation('linkAsset');

  return (row: Trail, spot: Spot, success?: string) => {
    const assets = store.get(assetsAtom);
    const id = idOf(row);
    const [title, to] = [assets.get(id)?.title, assets.get(idOf(spot.parent))];
    const tell = (message: string) => store.set(toastAtom, { tone: 'info', message });
    const fault = findMoveFault(assets, row, spot.parent);
    if (!permitted)
      return tell(`Moving a page needs the ${titleOfPermission('content.edit')} permission.`);
    if (fault) return tell(fault);

    const isArriving = to !== undefined && to.id !== row.at(-2);
    if (isArriving && to.child_ids?.includes(id))
      tell(`"${title}" was in "${to.title}" already, and is there only once.`);
    if (to) store.set(setOpenAtom, spot.parent, true);
    store.set(currentKeyAtom, keyOf([...spot.parent, id]));
    const label = isArriving ? `Move ${title} to ${to.title}` : `Move ${title}`;
    store.set(saveAtom, label, moveEdits(assets, row, spot), success).catch((cause: Error) => {
      store.set(currentKeyAtom, keyOf(row));
      store.set(reportErrorAtom, `"${title}" was not moved. ${cause.message}`, cause);
    });
  };
}
