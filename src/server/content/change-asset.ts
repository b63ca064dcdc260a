import { diff } from '../../model/edits/diff.ts';
import type { Asset } from '../../model/index.ts';
import { indexAssets, isEqual } from '../../model/index.ts';
import type { WriteContext } from '../http/handler.ts';
import { lockAsset, readAssetsInOrder, requireAsset } from './assets/read-assets.ts';
import { commit } from './commit/commit.ts';

/**
 * What a route that changes one asset does: locks it, has `change` give the fields that it should
 * have, and commits the difference. Answers the asset as it is then stored.
 */
export async function changeAsset(
  { db, target, user }: WriteContext,
  id: string,
  change: (asset: Asset) => Partial<Asset> | Promise<Partial<Asset>>,
): Promise<Asset> {
  const before = await lockAsset(db, id);
  const after = { ...before, ...(await change(before)) };
  const isRelisted = !isEqual(before.section_ids, after.section_ids);
  const sections = isRelisted ? await readAssetsInOrder(db, after.section_ids) : [];
  const edits = diff(indexAssets([before, ...sections]), indexAssets([after]));
  await commit(target, [{ edits }], user);
  return requireAsset(db, id);
}
