// A page's sections as one tree, in which a node that changes sections is one more move.

import type { NodeLocation, TreeNode } from '../components/tree.ts';
import { indexNodes, locate, replaceNode, walk } from '../components/tree.ts';
import type { Asset, Assets } from '../content/asset.ts';
import { lastingId, withIds } from '../edits/lasting-ids.ts';
import { EditRefused } from '../edits/refusal.ts';
import { own } from '../json/json.ts';
import { writePath } from '../json/paths.ts';

const SECTIONS = '~sections';
const ROOT = '~root';

/** The sections that a page lists, as far as they are among `assets`. */
export function sectionsOf(assets: Assets, pageId: string): Asset[] {
  return (assets.get(pageId)?.section_ids ?? []).flatMap((id) => assets.get(id) ?? []);
}

/** The section without its nodes, so that only its place in the page counts. */
export const closed = (section: Asset): Asset => ({ ...section, tree: null });

const labelled = (nodeLabel: string) => ({ _editor: { nodeLabel } });

/** Each section is a node that has its id, is labelled with its title, and holds its tree under lasting ids. */
export function joinSections(sections: readonly Asset[]): TreeNode {
  const keys = keysOf(sections);
  const nodes = sections.map(({ id, title, tree }) => ({
    id,
    settings: labelled(title),
    slotMap: { [ROOT]: tree ? [withIds(tree, (node) => keys.get(id)?.get(node) ?? node)] : [] },
  }));
  return { id: '~', settings: labelled('the page'), slotMap: { [SECTIONS]: nodes } };
}

/** The joined tree's id for each node, by section. A node that is stored twice counts as two. */
function keysOf(sections: readonly Asset[]) {
  const taken = new Set<string>();
  function keyOf(section: string, node: string) {
    const lasting = lastingId(section, node);
    const key = taken.has(lasting) ? `${section}~${node}~again` : lasting;
    taken.add(key);
    return key;
  }
  return new Map(
    sections.map(({ id, tree }) => {
      const nodes = tree ? [...walk(tree)] : [];
      return [id, new Map(nodes.map((node) => [node.id, keyOf(id, node.id)]))];
    }),
  );
}

/**
 * The sections of a joined tree. Each takes its fields and its nodes' own ids from the first of
 * `sources` that has them. A section that has lost its root is left out.
 */
export function splitSections(joined: TreeNode, ...sources: (readonly Asset[])[]): Asset[] {
  const keys = sources.map(keysOf).toReversed();
  return (own(joined.slotMap, SECTIONS) ?? []).flatMap(({ id, slotMap }) => {
    const section = sources.flat().find((each) => each.id === id);
    const [root, rival] = own(slotMap, ROOT) ?? [];
    if (!section || (section.tree && !root)) return [];
    if (rival)
      throw new EditRefused('changed', `All of "${section.title}" has been replaced since.`);

    const pairs = keys.flatMap((source) => [...(source.get(id) ?? [])]);
    const ownIds = new Map(pairs.map(([node, key]) => [key, node]));
    return { ...section, tree: root ? withIds(root, (key) => ownIds.get(key) ?? key) : null };
  });
}

/** The tree less these nodes and all that they hold. */
export function withoutNodes(tree: TreeNode, ids: ReadonlySet<string>): TreeNode {
  if (!tree.slotMap) return tree;
  const slots = Object.entries(tree.slotMap).map(([name, children]) => [
    name,
    children.filter(({ id }) => !ids.has(id)).map((child) => withoutNodes(child, ids)),
  ]);
  return { ...tree, slotMap: Object.fromEntries(slots) };
}

/** Puts those of the nodes that a joined tree lacks where they stand in their own, with what holds them. */
export function withNodes(joined: TreeNode, locations: readonly NodeLocation[]): TreeNode {
  const present = new Set(indexNodes(joined).keys());
  let tree = joined;

  /** Answers the id of the node that takes this one's children. */
  function bring({ node, parent }: NodeLocation): string {
    if (present.has(node.id) || !parent) return node.id;
    const holderId = bring(parent.location);
    const holder = locate(tree, holderId) as NodeLocation;
    const siblings = own(holder.node.slotMap, parent.slot) ?? [];
    if (parent.slot === ROOT && siblings[0]) return siblings[0].id;

    const order = own(parent.location.node.slotMap, parent.slot) ?? [];
    const following = new Set(order.slice(order.indexOf(node)).map(({ id }) => id));
    const next = siblings.findIndex(({ id }) => following.has(id));
    const children = new Set([...walk(node)].map(({ id }) => id));
    const list = siblings.toSpliced(next < 0 ? Infinity : next, 0, withoutNodes(node, children));
    tree = replaceNode(holder, writePath(holder.node, ['slotMap', parent.slot], list));
    present.add(node.id);
    return node.id;
  }

  for (const location of locations) bring(location);
  return tree;
}

/** The located node and all that it holds, parents first. */
export function locationsWithin(index: ReadonlyMap<string, NodeLocation>, id: string) {
  const top = index.get(id)?.node;
  return top ? [...walk(top)].flatMap((node) => index.get(node.id) ?? []) : [];
}
