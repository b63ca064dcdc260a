// Sections merge one by one. So where one side has moved a node to another section and the other has
// written in it, they would clash, though the words only have to follow the node.
import { indexNodes, locate, replaceNode, type TreeNode } from '../components/tree.ts';
import type { Asset } from '../content/asset.ts';
import { lastingId } from '../edits/lasting-ids.ts';
import { isEqual, type JsonObject } from '../json/json.ts';
import { merge } from '../json/merge/merge.ts';

/** A node in a section, and what it holds besides its id and its slots. */
export interface NodeValues {
  section: string;
  node: string;
  values: JsonObject;
}

export interface FollowedMove {
  /** The side that wrote in the node, where the other moved it. */
  writer: 'head' | 'live';
  /** The node where it was: before it was written in, and after. */
  unwritten: NodeValues;
  written: NodeValues;
  /** The node where it is now, with both sides' changes. */
  arrived: NodeValues;
}

/** The nodes that one side has moved and the other has written in, if their changes merge. */
export function findFollowedMoves(
  sides: Record<'base' | 'head' | 'live', Asset[]>,
): FollowedMove[] {
  const [head, live] = [byLastingId(sides.head), byLastingId(sides.live)];
  return [...byLastingId(sides.base)].flatMap(([id, unwritten]) => {
    const [mine, theirs] = [head.get(id), live.get(id)];
    const hasStayed = ({ section }: NodeValues) => section === unwritten.section;
    if (!mine || !theirs || hasStayed(mine) === hasStayed(theirs)) return [];

    const [written, moved] = hasStayed(mine) ? [mine, theirs] : [theirs, mine];
    if (isEqual(written.values, unwritten.values)) return [];
    const { value, conflicts } = merge(unwritten.values, mine.values, theirs.values);
    if (conflicts.length > 0) return [];
    const arrived = { ...moved, values: value as JsonObject };
    return { writer: written === mine ? 'head' : 'live', unwritten, written, arrived };
  });
}

function byLastingId(sections: Asset[]): Map<string, NodeValues> {
  const entries = sections.flatMap(({ id: section, tree }) =>
    [...indexNodes(tree).values()].map(({ node: { id: node, slotMap: _, ...values } }) => {
      return [lastingId(section, node), { section, node, values }] as const;
    }),
  );
  return new Map(entries);
}

/** The section with these values in the node, if it has the node. */
export function withValues(section: Asset, { node, values }: NodeValues): Asset {
  const location = locate(section.tree, node);
  if (!location) return section;
  const { id, slotMap } = location.node;
  const changed: TreeNode = { id, ...values, ...(slotMap && { slotMap }) };
  return { ...section, tree: replaceNode(location, changed) };
}
