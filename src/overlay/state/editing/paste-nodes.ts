import { atom } from 'jotai';
import type {
  Arrangement,
  Assets,
  Catalogue,
  NodeSketch,
  Place,
  TreeNode,
} from '../../../model/index.ts';
import {
  findTreeFault,
  insertItem,
  locate,
  nameOf,
  putTrees,
  withFreshIds,
  withIdsFor,
  withTitleAsLabel,
} from '../../../model/index.ts';
import { catalogueAtom } from '../catalogue.ts';
import { confirmAtom } from '../confirm.ts';
import type { ArrangeOptions } from './arrange.ts';
import { addNodesAtom, arrangeAtom } from './arrange.ts';
import { assetsAtom, editorAtom } from './atoms.ts';
import type { CopyNote } from './carrying.ts';
import { askBeforeShowing, takeNote } from './carrying.ts';

/** The cuts that have been pasted. Pasting one again makes a copy. */
const pastedCutsAtom = atom<string[]>([]);

/**
 * Adds nodes from the clipboard or the library, and resolves to whether it did. What was cut moves: a
 * section is the same section, and nodes keep their lasting ids. A copied section keeps its traits.
 */
export const pasteNodesAtom = atom(
  null,
  async (
    get,
    set,
    place: Place,
    sketches: readonly NodeSketch[],
    options: ArrangeOptions & { verb: string },
  ) => {
    const taken = sketches.map(takeNote);
    const { node, note } = (taken.length === 1 && taken[0]) || {};
    if (!node || !note) {
      const nodes = taken.map((each) => each.node);
      return set(addNodesAtom, place, nodes, options) !== undefined;
    }

    const question = askBeforeShowing(get, note, place, note.traits !== undefined);
    if (question && !(await set(confirmAtom, question))) return false;
    const isFirstPaste = note.cut !== undefined && !get(pastedCutsAtom).includes(note.cut);
    // It may have been cut in another tab.
    if (isFirstPaste && !get(assetsAtom).has(note.section))
      await get(editorAtom).read([note.section]);

    const catalogue = get(catalogueAtom);
    const label = `${options.verb} ${note.traits?.title ?? nameOf(catalogue, node)}`;
    const build = (assets: Assets) =>
      arrangePaste(assets, catalogue, place, node, note, isFirstPaste);
    const isDone = set(arrangeAtom, label, build, options) !== undefined;
    if (isDone && note.cut) set(pastedCutsAtom, [...get(pastedCutsAtom), note.cut]);
    return isDone;
  },
);

function arrangePaste(
  assets: Assets,
  catalogue: Catalogue | undefined,
  place: Place,
  node: NodeSketch,
  { section, owner, traits }: CopyNote,
  isFirstPaste: boolean,
): Arrangement {
  const lists = (page: string) => assets.get(page)?.section_ids.includes(section);
  const original = assets.get(section)?.tree;
  // A cut that was undone has left its original in place.
  const isBack = traits ? lists(owner) : locate(original, node.id ?? '');
  const isMove = isFirstPaste && original && !isBack && !findTreeFault(node);

  if (isMove && traits && !place.slot && !lists(place.asset)) {
    const lands = { section, node: original.id, owner: place.asset };
    return { edits: [insertItem(assets, place, { id: section })], lands };
  }
  const keepsIds = isMove && (place.slot || !traits);
  const tree = keepsIds ? withIdsFor(assets, place, section, node as TreeNode) : withFreshIds(node);
  const title = place.slot && traits?.title;
  return putTrees(
    assets,
    catalogue,
    place,
    [title ? withTitleAsLabel(catalogue, tree, title) : tree],
    traits,
  );
}
