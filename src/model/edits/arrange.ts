// Edits that arrange a page. A section's root and a nested node are handled alike: a node put in a
// page's list becomes a section, and a section put in a slot becomes a node.

import { type Catalogue, labelOf, nameOf } from '../components/catalogue.ts';
import { toNodeLabel } from '../components/node-label.ts';
import { findSlotFault } from '../components/slots.ts';
import { locate, type NodeSketch, type TreeNode, walk, withFreshIds } from '../components/tree.ts';
import type { Asset, Assets } from '../content/asset.ts';
import { newId } from '../content/ids.ts';
import { isEqual } from '../json/json.ts';
import { writePath } from '../json/paths.ts';
import { apply } from './apply.ts';
import { insertItem, moveItem, removeItem, setFields } from './build.ts';
import type { Edit, List, Place } from './edit.ts';
import { lastingId, withIds } from './lasting-ids.ts';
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
  const trees = sketches.map((sketch) => withFreshIds(sketch));
  return putTrees(
    assets,
    catalogue,
    place,
    trees,
    sectionTitle === undefined ? {} : { title: sectionTitle },
  );
}

/** What a section that is copied passes on. */
export type SectionTraits = Partial<
  Pick<Asset, 'title' | 'status_id' | 'public_info' | 'media_group_ids'>
>;

export function traitsOf({ title, status_id, public_info, media_group_ids }: Asset): SectionTraits {
  return { title, status_id, public_info, media_group_ids };
}

/** Puts trees at a place with the ids that they have. In a page's list, each becomes a section with `traits`. */
export function putTrees(
  assets: Assets,
  catalogue: Catalogue | undefined,
  place: Place,
  trees: readonly TreeNode[],
  { title: given, ...fields }: SectionTraits = {},
): Arrangement {
  const { product_id } = requireAsset(assets, place.asset);
  const arrangement: Arrangement = { edits: [] };
  let current = assets;
  function add(...edits: Edit[]) {
    current = apply(current, edits);
    arrangement.edits.push(...edits);
  }

  for (const tree of trees) {
    checkFit(assets, catalogue, place, tree);
    const section = place.slot ? place.asset : newId();
    if (place.slot) {
      add(insertItem(current, place, tree));
    } else {
      add({
        op: 'create',
        section: { id: section, product_id, title: given ?? nameOf(catalogue, tree), tree },
      });
      add(
        ...setFields(requireAsset(current, section), fields).filter(
          ({ from, to }) => !isEqual(from, to),
        ),
      );
      add(insertItem(current, place, { id: section }));
    }
    arrangement.lands ??= { section, node: tree.id };
  }
  return arrangement;
}

/** A tree that leaves `section` for a place, under its lasting ids. If those are taken there, under fresh ones. */
export function withIdsFor(
  assets: Assets,
  place: Place,
  section: string,
  tree: TreeNode,
): TreeNode {
  const lasting = withIds(tree, (id) => lastingId(section, id));
  const isTaken = place.slot && sharesIds(lasting, requireAsset(assets, place.asset).tree);
  return isTaken ? withFreshIds(tree) : lasting;
}

/** A section's tree as a node. A title that says more than the component's name becomes its label. */
export function withTitleAsLabel(
  catalogue: Catalogue | undefined,
  tree: TreeNode,
  title: string,
): TreeNode {
  const isTold = labelOf(tree) !== undefined || nameOf(catalogue, tree) === title;
  return isTold ? tree : writePath(tree, ['settings', '_editor', 'nodeLabel'], toNodeLabel(title));
}

/** Moves an item to a place. Nodes that change sections go under their lasting ids. */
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

  const section = requireAsset(assets, list.slot ? list.asset : id);
  const staysInSection = to.slot && to.asset === section.id;
  if (to.slot && staysInSection && locate(tree, to.slot.node)) {
    throw new EditRefused('invalid', 'A node cannot move into itself.');
  }
  const arriving = staysInSection ? tree : withIdsFor(assets, to, section.id, tree);
  if (list.slot && to.slot && isEqual(arriving, tree)) {
    if (!staysInSection || !isEqual(to.slot, list.slot)) checkFit(assets, catalogue, to, tree);
    return { edits: [moveItem(assets, list, id, to)], lands: { section: to.asset, node: id } };
  }

  const removal = removeItem(assets, list, id);
  const twin = list.slot ? arriving : withTitleAsLabel(catalogue, arriving, section.title);
  const added = putTrees(assets, catalogue, to, [twin]);
  return { ...added, edits: [list.slot ? removal : { ...removal, tree }, ...added.edits] };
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
