// How a node is known from one section to the next, so that edits, pins and the selection can follow it.
import { locate, type TreeNode } from '../components/tree.ts';
import type { Assets } from '../content/asset.ts';

const SEPARATOR = '~';
/** An id from `newId`, which no other node has, or one that `lastingId` has made. */
const LASTING = /^[0-9a-z]{20}$|~/;

/**
 * The id that a node keeps wherever it is moved. An id such as `n3` is unique only in its section, so
 * it takes that section's id along.
 */
export function lastingId(section: string, node: string): string {
  return LASTING.test(node) ? node : section + SEPARATOR + node;
}

/** The section and the id that a lasting id was made from, if it was made from any. */
export function originOf(id: string): { asset: string; node: string } | undefined {
  const at = id.lastIndexOf(SEPARATOR);
  return at < 0 ? undefined : { asset: id.slice(0, at), node: id.slice(at + 1) };
}

/** A copy of a tree in which each node has the id that `rename` gives for its own. */
export function withIds(tree: TreeNode, rename: (id: string) => string): TreeNode {
  const slots = Object.entries(tree.slotMap ?? {}).map(
    ([name, children]) => [name, children.map((child) => withIds(child, rename))] as const,
  );
  return {
    ...tree,
    id: rename(tree.id),
    ...(tree.slotMap && { slotMap: Object.fromEntries(slots) }),
  };
}

/** Where among `sections` the node is now that was last seen at `asset` and `node`. */
export function followNode(
  assets: Assets,
  sections: readonly string[],
  { asset, node }: { asset: string; node: string },
): { asset: string; node: string } | undefined {
  const id = lastingId(asset, node);
  const origin = originOf(id);
  const candidates = [
    { asset, node },
    ...(origin ? [origin] : []),
    ...sections.map((section) => ({ asset: section, node: id })),
  ];
  return candidates.find(
    (at) => sections.includes(at.asset) && locate(assets.get(at.asset)?.tree, at.node),
  );
}
