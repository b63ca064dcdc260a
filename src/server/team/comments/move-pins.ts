import { sql } from 'kysely';
import { originOf } from '../../../model/edits/lasting-ids.ts';
import type { InsertEdit, RemoveEdit } from '../../../model/index.ts';
import {
  type Assets,
  type Edit,
  isEqual,
  lastingId,
  locate,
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
type NodeMove = [from: Subtree, to: Subtree];

/**
 * The subtrees that one step took to another section, given the assets before it. A move says so
 * itself. Where ids had to change, the step instead removes a subtree and inserts its twin.
 */
function findNodeMoves(edits: readonly Edit[], before: Assets, after: Assets): NodeMove[] {
  const shapeOf = ({ tree }: Subtree) => withFreshIds(tree, () => '');
  const inserted = edits.flatMap((edit) => (edit.op === 'insert' ? subtreeAt(after, edit) : []));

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
    const [from] = edit.op === 'remove' ? subtreeAt(before, edit) : [];
    const to = from && inserted.find((twin) => isEqual(shapeOf(twin), shapeOf(from)));
    return from && to ? [[from, to]] : [];
  });
}

/** Has pins follow the nodes that one step has moved, or has brought back after they were cut. */
export async function movePins(db: Db, edits: readonly Edit[], before: Assets, after: Assets) {
  const idsOf = ({ tree }: Subtree) => [...walk(tree)].map(({ id }) => id);
  for (const [from, to] of findNodeMoves(edits, before, after)) {
    await sql`
      update comments set pin_section = ${to.section}, pin_node = moved.new_id
      from unnest(${idsOf(from)}::text[], ${idsOf(to)}::text[]) as moved (old_id, new_id)
      where pin_section = ${from.section} and pin_node = moved.old_id
    `.execute(db);
  }

  for (const arrival of edits.flatMap((edit) =>
    edit.op === 'insert' ? subtreeAt(after, edit) : [],
  )) {
    const nodes = idsOf(arrival).map((id) => {
      const lasting = lastingId(arrival.section, id);
      return { id, lasting, ...originOf(lasting) };
    });
    await sql`
      update comments set pin_section = ${arrival.section}, pin_node = arrived.id
      from json_to_recordset(${JSON.stringify(nodes)}) as arrived (id text, lasting text, asset text, node text)
      where pin_section is not null
        and (pin_node = arrived.lasting or (pin_section, pin_node) = (arrived.asset, arrived.node))
    `.execute(db);
  }
}

function subtreeAt(assets: Assets, { at, item }: InsertEdit | RemoveEdit): Subtree[] {
  const tree = at.slot ? item : assets.get(item.id)?.tree;
  return tree ? [{ section: at.slot ? at.asset : item.id, tree }] : [];
}
