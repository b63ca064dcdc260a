// The ways to arrange a page. Panels, canvas, outline and shortcuts all go through these, so each
// follows the slots' rules, is one undo step, and shows what it did.

import { atom } from 'jotai';
import { labelAsCopy } from '../../../model/components/node-label.ts';
import {
  type Arrangement,
  type Assets,
  addNodes,
  apply,
  type Item,
  type List,
  movesBetweenAssets,
  type NodeSketch,
  nameOf,
  type Place,
  placeOf,
  putTrees,
  relocate,
  removeItem,
  traitsOf,
  treeOfItem,
  unlessRefused,
  withFreshIds,
} from '../../../model/index.ts';
import { type NodeRef, revealNode } from '../../host/marked-nodes.ts';
import type { Store } from '../atoms.ts';
import { catalogueAtom } from '../catalogue.ts';
import { confirmAtom } from '../confirm.ts';
import { selectionAtom } from '../selection.ts';
import { assetsAtom, commitAtom, editorAtom } from './atoms.ts';
import { askBeforeShowing, sourceOf } from './carrying.ts';
import { nameOfItem } from './items.ts';
import { subjectAtom } from './subject.ts';

const REVEAL_DELAY_MS = 100;

export interface ArrangeOptions {
  /** Whether the result becomes the selection. Leave it off to stay in a list of siblings. */
  select?: boolean;
}

export const arrangeAtom = atom(
  null,
  (
    get,
    set,
    label: string,
    build: (assets: Assets) => Arrangement,
    { select }: ArrangeOptions = {},
  ) => {
    let arrangement: Arrangement | undefined;
    const isDone = set(commitAtom, label, (assets) => {
      arrangement = build(assets);
      return arrangement.edits;
    });
    const lands: NodeRef | undefined = isDone ? arrangement?.lands : undefined;
    if (!lands) return undefined;

    if (select) set(selectionAtom, lands);
    // A new section is a placeholder until the server has it, so it does not wait for the timer.
    if (arrangement?.edits.some(({ op }) => op === 'create')) get(editorAtom).flush();
    setTimeout(() => revealNode(lands), REVEAL_DELAY_MS);
    return lands;
  },
);

/** Adds copies of the nodes. In a page's list, each becomes a section. Answers where the first is. */
export const addNodesAtom = atom(
  null,
  (
    get,
    set,
    place: Place,
    nodes: readonly NodeSketch[],
    options?: ArrangeOptions & { verb?: string },
  ) => {
    const catalogue = get(catalogueAtom);
    const what = nodes.map((node) => nameOf(catalogue, node)).join(', ');
    const label = `${options?.verb ?? 'Add'} ${what}`;
    return set(arrangeAtom, label, (assets) => addNodes(assets, catalogue, place, nodes), options);
  },
);

/** Asks first if the move would show hidden content to pupils. */
export const moveItemAtom = atom(
  null,
  async (get, set, item: Item, to: Place, options?: ArrangeOptions) => {
    const question = askBeforeShowing(get, sourceOf(get, item), to, !item.list.slot);
    if (question && !(await set(confirmAtom, question))) return undefined;
    const catalogue = get(catalogueAtom);
    const label = `Move ${nameOfItem(get(assetsAtom), catalogue, item)}`;
    return set(arrangeAtom, label, (assets) => relocate(assets, catalogue, item, to), options);
  },
);

/** Puts a copy just after the item. A section's copy is a section of its own, and as hidden as it is. */
export const duplicateItemAtom = atom(null, (get, set, item: Item, options?: ArrangeOptions) => {
  const catalogue = get(catalogueAtom);
  const name = nameOfItem(get(assetsAtom), catalogue, item);
  const build = (assets: Assets) => {
    const tree = treeOfItem(assets, item);
    const section = item.list.slot ? undefined : assets.get(item.id);
    const traits = { ...(section && traitsOf(section)), title: `${name} (copy)` };
    const copies = tree ? [withFreshIds(labelAsCopy(tree))] : [];
    return putTrees(assets, catalogue, placeOf(assets, item.list, item.id), copies, traits);
  };
  return set(arrangeAtom, `Duplicate ${name}`, build, options);
});

/** Deletes a node or unlinks a section, without asking. The selection falls back to the parent. */
export const removeItemAtom = atom(null, (get, set, item: Item, verb: string = 'Remove') => {
  const { list, id } = item;
  const label = `${verb} ${nameOfItem(get(assetsAtom), get(catalogueAtom), item)}`;
  const hadSubject = get(subjectAtom) !== undefined;
  const isDone = set(commitAtom, label, (assets) => [removeItem(assets, list, id)]);
  if (hadSubject && !get(subjectAtom)) {
    set(selectionAtom, list.slot ? { section: list.asset, node: list.slot.node } : null);
  }
  return isDone;
});

/** `removeItemAtom`, after the delete confirmation. */
export const confirmRemoveAtom = atom(null, async (get, set, item: Item) => {
  const name = nameOfItem(get(assetsAtom), get(catalogueAtom), item);
  const question = item.list.slot
    ? {
        title: `Delete ${name}?`,
        message: 'Everything inside it goes too. You can undo this.',
        action: 'Delete',
      }
    : {
        title: `Remove ${name}?`,
        message:
          'The section leaves this page, and stays on any other that lists it. You can undo this.',
        action: 'Remove',
      };
  return (await set(confirmAtom, { ...question, danger: true })) && set(removeItemAtom, item);
});

/** Tells, with a memory, whether an item could move into a list. */
export function acceptorFor(store: Store, item: Item) {
  const assets = store.get(assetsAtom);
  const catalogue = store.get(catalogueAtom);
  const { mayMoveBetweenAssets } = store.get(editorAtom);
  const answers = new Map<string, boolean>();

  function tryMove(to: Place): boolean {
    const { edits } = relocate(assets, catalogue, item, to);
    apply(assets, edits);
    return mayMoveBetweenAssets || !movesBetweenAssets(edits);
  }

  return ({ asset, slot }: List): boolean => {
    const key = JSON.stringify([asset, slot]);
    const answer =
      answers.get(key) ?? unlessRefused(() => tryMove({ asset, slot, before: null })) ?? false;
    answers.set(key, answer);
    return answer;
  };
}
