import type { AbridgedAsset } from '../../../api/operations/abridged.ts';
import { type Asset, own } from '../../../model/index.ts';
import { checksumOf } from '../../../model/json/text-delta.ts';
import type { Context } from '../../http/handler.ts';
import { LARGE_TREE, readDeltas } from '../versions/snapshots.ts';

/**
 * Takes large trees out of a reply. For a caller that names the versions which it has, only those go
 * that it can make from deltas. A draft keeps no versions, and so has no deltas.
 */
export async function abridge(
  { db, draft }: Pick<Context<'readAssets'>, 'db' | 'draft'>,
  all: Asset[],
  known: Record<string, number> | undefined,
) {
  const assets: Asset[] = [];
  const abridged: AbridgedAsset[] = [];
  for (const asset of all) {
    const text = JSON.stringify(asset.tree);
    const isLarge = text.length >= LARGE_TREE;
    const since = isLarge && !draft ? own(known, asset.id) : undefined;
    const deltas = since === undefined ? undefined : await readDeltas(db, asset, since);
    if (!isLarge || (known && !deltas)) assets.push(asset);
    else abridged.push({ asset: { ...asset, tree: null }, deltas, checksum: checksumOf(text) });
  }
  return { assets, abridged };
}
