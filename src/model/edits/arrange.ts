// Edits that arrange a page. A section's root and a nested node are handled alike: a node put in a
// page's list becomes a section, and a section put in a slot becomes a node.

import { type Catalogue, nameOf } from '../components/catalogue.ts';
import { findSlotFault } from '../components/slots.ts';
import { locate, type NodeSketch, type TreeNode, walk, withFreshIds } from '../components/tree.ts';
import type { Assets } from '../content/asset.ts';
import { newId } from '../content/ids.ts';
import { apply } from './apply.ts';
import { insertItem, moveItem, removeItem } from './build.ts';
import type { Edit, List, Place } from './edit.ts';
import { requireItem } from './lists.ts';
import { EditRefused } from './refusal.ts';
import { requireAsset, requireNode } from './targets.ts';

/** An entry of a list: a node in a slot, or a section in a page. */
export interface Item {
  list: List;
  id: string;
}

export interface Arrangement {
  edits: Edit[];
  /** Where the first of the arranged nodes ends up. An outlet has no node. */
  lands?: { section: string; node: string; owner?: string };
}

/** The item's subtree: the node itself, or the section's tree. */
export function treeOfItem(assets: Assets, { list, id }: Item): TreeNode | null {
  return list.slot ? requireItem(assets, list, id) : requireAsset(assets, id).tree;
}

/** Puts copies with fresh ids at a place, as siblings. If one does not fit the slot, none goes in. */
export function addNodes(
  assets: Assets,
  catalogue: Catalogue | undefined,
  place: Place,
  sketches: readonly NodeSketch[],
  sectionTitle?: string,
): Arrangement {
  const { product_id } = requireAsset(assets, place.asset);
  const arrangement: Arrangement = { edits: [] };
  let current = assets;

  for (const sketch of sketches) {
    checkFit(assets, catalogue, place, sketch);
    const tree = withFreshIds(sketch);
    const section = place.slot ? place.asset : newId();
    const title = sectionTitle ?? nameOf(catalogue, tree);
    const edits: Edit[] = place.slot
      ? [insertItem(current, place, tree)]
      : [
          { op: 'create', section: { id: section, product_id, title, tree } },
          insertItem(current, place, { id: section }),
        ];
    current = apply(current, edits);
    arrangement.edits.push(...edits);
    arrangement.lands ??= { section, node: tree.id };
  }
  return arrangement;
}

/** Moves an item to a place. It keeps its ids, unless the section that it enters has one of them. */
export function relocate(
  assets: Assets,
  catalogue: Catalogue | undefined,
  item: Item,
  to: Place,
): Arrangement {
  const { list, id } = item;
  const tree = treeOfItem(assets, item);
  if (!list.slot && !to.slot) {
    return {
      edits: [moveItem(assets, list, id, to)],
      lands: tree ? { section: id, node: tree.id, owner: to.asset } : undefined,
    };
  }
  if (!tree) throw new EditRefused('invalid', 'An outlet stands only among sections.');

  const section = list.slot ? list.asset : id;
  if (to.slot && to.asset === section && locate(tree, to.slot.node)) {
    throw new EditRefused('invalid', 'A node cannot move into itself.');
  }
  if (
    list.slot &&
    to.slot &&
    (to.asset === section || !sharesIds(tree, requireAsset(assets, to.asset).tree))
  ) {
    const staysInSlot =
      to.asset === section && to.slot.node === list.slot.node && to.slot.name === list.slot.name;
    if (!staysInSlot) checkFit(assets, catalogue, to, tree);
    return { edits: [moveItem(assets, list, id, to)], lands: { section: to.asset, node: id } };
  }

  const added = addNodes(assets, catalogue, to, [tree]);
  return { ...added, edits: [removeItem(assets, list, id), ...added.edits] };
}

function checkFit(
  assets: Assets,
  catalogue: Catalogue | undefined,
  { asset, slot }: List,
  child: NodeSketch,
) {
  const parent = slot && requireNode(requireAsset(assets, asset), slot.node).node;
  const fault = parent && findSlotFault(catalogue, parent, slot.name, child);
  if (fault) throw new EditRefused('invalid', fault);
}

function sharesIds(tree: TreeNode, other: TreeNode | null): boolean {
  const ids = new Set([...walk(tree)].map(({ id }) => id));
  return other !== null && [...walk(other)].some(({ id }) => ids.has(id));
}
