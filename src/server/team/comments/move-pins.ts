import { sql } from 'kysely';
import {
  type Assets,
  type Edit,
  isEqual,
  locate,
  type Place,
  type TreeNode,
  walk,
  withFreshIds,
} from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

interface Subtree {
  section: string;
  tree: TreeNode;
}

/** A subtree before and after it went to another section. The two differ at most in their ids. */
export type NodeMove = [from: Subtree, to: Subtree];

/**
 * The subtrees that one step took to another section, given the assets before it. A move says so
 * itself. Where ids had to change, the step instead removes a subtree and inserts its twin.
 */
export function findNodeMoves(edits: readonly Edit[], before: Assets, after: Assets): NodeMove[] {
  const subtreeAt = (assets: Assets, at: Place, item: TreeNode): Subtree[] => {
    const tree = at.slot ? item : assets.get(item.id)?.tree;
    return tree ? [{ section: at.slot ? at.asset : item.id, tree }] : [];
  };
  const shapeOf = ({ tree }: Subtree) => withFreshIds(tree, () => '');
  const inserted = edits.flatMap((edit) =>
    edit.op === 'insert' ? subtreeAt(after, edit.at, edit.item) : [],
  );

  return edits.flatMap((edit): NodeMove[] => {
    if (edit.op === 'move' && edit.to.slot && edit.from.asset !== edit.to.asset) {
      const tree = locate(before.get(edit.from.asset)?.tree, edit.id)?.node;
      return tree
        ? [
            [
              { section: edit.from.asset, tree },
              { section: edit.to.asset, tree },
            ],
          ]
        : [];
    }
    const [from] = edit.op === 'remove' ? subtreeAt(before, edit.at, edit.item) : [];
    const to = from && inserted.find((twin) => isEqual(shapeOf(twin), shapeOf(from)));
    return from && to ? [[from, to]] : [];
  });
}

/** Has pins follow their nodes, one move after another. */
export async function movePins(db: Db, moves: readonly NodeMove[]) {
  const idsOf = ({ tree }: Subtree) => [...walk(tree)].map(({ id }) => id);
  for (const [from, to] of moves) {
    await sql`
      update comments set pin_section = ${to.section}, pin_node = moved.new_id
      from unnest(${idsOf(from)}::text[], ${idsOf(to)}::text[]) as moved (old_id, new_id)
      where pin_section = ${from.section} and pin_node = moved.old_id
    `.execute(db);
  }
}
