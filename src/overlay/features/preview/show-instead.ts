import { atom } from 'jotai';
import {
  type Arrangement,
  addNodes,
  apply,
  type Item,
  type NodeSketch,
  readList,
  removeItem,
} from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { commitAtom } from '../../state/editing/atoms.ts';
import { selectionAtom } from '../../state/selection.ts';

/** Puts the nodes where the siblings stand, as one step, and selects the first. Answers what they became. */
export const showInsteadAtom = atom(null, (get, set, siblings: Item[], nodes: NodeSketch[]) => {
  const list = siblings[0]?.list;
  if (!list || nodes.length === 0) return undefined;
  let added: Arrangement | undefined;

  const isDone = set(commitAtom, 'Try an example', (assets) => {
    const present = readList(assets, list).flatMap(({ id }) =>
      siblings.some((item) => item.id === id) ? id : [],
    );
    added = addNodes(assets, get(catalogueAtom), { ...list, before: present[0] ?? null }, nodes);
    const edits = [...added.edits];
    for (const id of present) edits.push(removeItem(apply(assets, edits), list, id));
    return edits;
  });
  const lands = added?.lands;
  if (!isDone || !lands) return undefined;

  set(selectionAtom, lands);
  requestAnimationFrame(() => revealNode(lands));
  return added?.edits.flatMap((edit) => (edit.op === 'insert' ? { list, id: edit.item.id } : []));
});
