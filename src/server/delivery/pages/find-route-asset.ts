import type { Asset, RouteMatch } from '../../../model/index.ts';
import { toAssets } from '../../content/assets/read-assets.ts';
import type { Db } from '../../db/tables.ts';
import { type Audience, selectVisible } from '../audience.ts';

/**
 * The asset that a route names, if the audience may see it. A slug comes before an id. `movedTo` is
 * the path that the asset has now, when the route names a slug that it used to have.
 */
export async function findRouteAsset(
  db: Db,
  audience: Audience,
  match: RouteMatch,
): Promise<{ asset?: Asset; movedTo?: string }> {
  const named = match.kind === 'slug-or-id' ? await findSlug(db, audience, match.name) : undefined;
  const id = named?.asset_id ?? (match.kind === 'slug-or-id' ? match.name : match.id);
  if (id === undefined) return {};
  const [asset] = await toAssets(selectVisible(db, audience).where('asset.id', '=', id));
  return { asset, movedTo: named?.isFormer ? `/${encodeURIComponent(named.slug)}` : undefined };
}

/** The slug that is, or used to be, `name`. */
async function findSlug(db: Db, { app }: Audience, name: string) {
  const wanted = name.normalize().toLowerCase();
  const slugs = db.selectFrom('asset_slugs as current').select(['asset_id', 'current.slug']);
  const row = await slugs
    .where('product_id', '=', app.id)
    .where('slug', '=', wanted)
    .unionAll(
      slugs
        .innerJoin('former_slugs as former', 'former.slug_id', 'current.id')
        .where('former.product_id', '=', app.id)
        .where('former.slug', '=', wanted),
    )
    .executeTakeFirst();
  return row && { ...row, isFormer: row.slug !== wanted };
}
