import { type Asset, mediaDetailsOf } from '../../model/index.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { anyOf } from '../db/matching.ts';
import type { Db } from '../db/tables.ts';
import { isItem } from '../media/items.ts';
import { type Audience, isPublished } from './audience.ts';

/** Those of the items that the audience gets with content that uses them, and their posters. */
export async function readMedia(db: Db, { app, user }: Audience, ids: string[]): Promise<Asset[]> {
  async function read(wanted: string[]) {
    if (wanted.length === 0) return [];
    const items = selectAssets(db).where('asset.id', '=', anyOf(wanted)).where(isItem);
    return toAssets(user ? items : items.where(isPublished(app.id, { isPart: true })));
  }
  const items = await read(ids);
  const posters = items.flatMap((item) => mediaDetailsOf(item)?.poster ?? []);
  return [...items, ...(await read(posters.filter((id) => !ids.includes(id))))];
}
