import { idsAtStake, revertAroundMoves, sectionsAtStake } from '../../../model/history/moves.ts';
import { type Asset, indexAssets } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';
import { readAssetsInOrder } from '../assets/read-assets.ts';
import { traceMoves } from '../history/trace-moves.ts';

/** `reverted`, changed so that what has moved in or out `since` that version stays where it is. */
export async function keepMovedNodes(
  db: Db,
  current: Asset,
  reverted: Asset,
  since: Date,
): Promise<Asset> {
  const sections = indexAssets(
    await readAssetsInOrder(db, [...current.section_ids, ...reverted.section_ids]),
  );
  const ids = idsAtStake(...sectionsAtStake(current, reverted, sections));
  const moves = await traceMoves({ db, asset: current, ids, since });
  return revertAroundMoves(current, reverted, sections, moves).asset;
}
