// How versions are kept. A large tree is whole in one version of a hundred, and in the others a delta
// of its JSON from the version before. So it reads back exactly, down to the order of its keys.
import { sql } from 'kysely';
import { type Asset, lastingId, type TreeNode, walk } from '../../../model/index.ts';
import { applyDeltas, checksumOf, type TextDelta } from '../../../model/json/text-delta.ts';
import type { Db } from '../../db/tables.ts';
import { findDelta } from './find-delta.ts';

const WHOLE_EVERY = 100;
/** A tree whose JSON is shorter than this is always kept and sent whole. */
export const LARGE_TREE = 1000;

export interface VersionRef {
  asset: string;
  version: number;
}

/** The columns of `asset_versions` that hold `asset`, which was `before` in the version before. */
export async function toSnapshotColumns(db: Db, asset: Asset, before?: Asset) {
  const text = JSON.stringify(asset.tree);
  const isLarge = text.length >= LARGE_TREE;
  const tree_delta = isLarge && before ? await findDeltaFrom(db, before, text) : undefined;
  const is_whole = tree_delta === undefined || asset.version % WHOLE_EVERY === 0;
  return {
    snapshot: JSON.stringify(is_whole ? asset : { ...asset, tree: null }),
    is_whole,
    tree_delta,
    tree_checksum: isLarge ? checksumOf(text) : undefined,
    lost_node_ids: before?.tree ? findLostNodes(before, asset) : undefined,
  };
}

/** None if it saves little, or if the kept version is not known to hold the tree of `before`. */
async function findDeltaFrom(db: Db, before: Asset, text: string): Promise<string | undefined> {
  const base = JSON.stringify(before.tree);
  const kept = await db
    .selectFrom('asset_versions')
    .select('tree_checksum')
    .where((row) => row.and({ asset_id: before.id, version: before.version }))
    .executeTakeFirst();
  if (kept?.tree_checksum !== checksumOf(base)) return undefined;
  const delta = JSON.stringify(findDelta(base, text));
  return delta.length < text.length / 2 ? delta : undefined;
}

function findLostNodes(before: Asset, after: Asset): string[] {
  const idsIn = (tree: TreeNode | null) => (tree ? [...walk(tree)].map(({ id }) => id) : []);
  const kept = new Set(idsIn(after.tree));
  return idsIn(before.tree)
    .filter((id) => !kept.has(id))
    .map((id) => lastingId(before.id, id));
}

interface Row extends VersionRef {
  snapshot: Asset;
  is_whole: boolean;
  tree_delta: string;
}

/** Reads the versions that exist among `refs`, and answers the way to pick some of them. */
export async function readSnapshots(db: Db, refs: VersionRef[]) {
  // Each run starts at a whole version. Its own ordering keeps the planner from scanning the table.
  const { rows } = await sql<Row>`
    with runs as (
      select asset, max(version) as last, (
        select max(version) from asset_versions
        where asset_id = ref.asset and version <= ref.version and is_whole
      ) as first
      from json_to_recordset(${JSON.stringify(refs)}) as ref (asset text, version int)
      group by asset, first
    )
    select asset, kept.* from runs, lateral (
      select version, snapshot, is_whole, tree_delta from asset_versions
      where asset_id = runs.asset and version between runs.first and runs.last
      order by version
    ) as kept
    order by asset, version
  `.execute(db);

  const keyOf = ({ asset, version }: VersionRef) => `${version} ${asset}`;
  const wanted = new Set(refs.map(keyOf));
  const snapshots = new Map<string, Asset>();
  let text = '';
  for (const row of rows) {
    const { snapshot, is_whole, tree_delta } = row;
    text = is_whole ? JSON.stringify(snapshot.tree) : applyDeltas(text, [JSON.parse(tree_delta)]);
    if (wanted.has(keyOf(row)))
      snapshots.set(keyOf(row), is_whole ? snapshot : { ...snapshot, tree: JSON.parse(text) });
  }
  return (picked: VersionRef[]) => picked.flatMap((ref) => snapshots.get(keyOf(ref)) ?? []);
}

/** The deltas that lead from an earlier version's tree to the asset's, if few do and all are kept. */
export async function readDeltas(
  db: Db,
  { id, version }: Asset,
  since: number,
): Promise<TextDelta[] | undefined> {
  if (since > version || version - since > WHOLE_EVERY) return undefined;
  const rows = await db
    .selectFrom('asset_versions')
    .select('tree_delta')
    .where('asset_id', '=', id)
    .where((row) => row.between('version', since + 1, version))
    .orderBy('version')
    .execute();
  const deltas = rows.flatMap(({ tree_delta }) => (tree_delta ? [JSON.parse(tree_delta)] : []));
  return deltas.length === version - since ? deltas : undefined;
}
