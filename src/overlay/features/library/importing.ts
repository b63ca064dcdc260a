import { atom } from 'jotai';
import { toNodeLabel } from '../../../model/components/node-label.ts';
import {
  type Assets,
  type Catalogue,
  findSlotFault,
  type Json,
  locate,
  type NodeSketch,
  type Place,
  readNodes,
} from '../../../model/index.ts';
import { pasteNodesAtom } from '../../state/editing/paste-nodes.ts';
import { type RecentSubtree, rememberSubtreeAtom } from '../../state/recent-subtrees.ts';

/** The nodes that a value holds, if it is sound, and why they cannot go to the place, if they cannot. */
export function checkImport(
  assets: Assets,
  catalogue: Catalogue | undefined,
  place: Place | undefined,
  value: Json,
): { nodes: NodeSketch[]; error?: string } {
  const read = readNodes(value);
  if ('error' in read) return { nodes: [], error: read.error };
  if (!place) return { ...read, error: 'There is no page here to import into.' };

  const { asset, slot } = place;
  const parent = slot && locate(assets.get(asset)?.tree, slot.node)?.node;
  const faults = read.nodes.map(
    (node) => parent && findSlotFault(catalogue, parent, slot.name, node),
  );
  return { ...read, error: faults.find(Boolean) };
}

/** Imports copies with fresh ids, as one undo step. Resolves to whether it could. */
export const importAtom = atom(null, async (_get, set, place: Place, subtree: RecentSubtree) => {
  const isDone = await set(pasteNodesAtom, place, subtree.nodes, { verb: 'Import' });
  if (isDone) set(rememberSubtreeAtom, subtree);
  return isDone;
});

/** A new section takes its root's label for a name, so this names it after the entry. */
export function labelled(node: NodeSketch, title: string): NodeSketch {
  const nodeLabel = toNodeLabel(title);
  return {
    ...node,
    settings: { ...node.settings, _editor: { ...node.settings?._editor, nodeLabel } },
  };
}
