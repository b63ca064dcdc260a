import { ApiError } from '../../../api/index.ts';
import { slugifyIn } from '../../../model/content/slugify.ts';
import { type Asset, newId } from '../../../model/index.ts';
import type { Handlers, WriteContext } from '../../http/handler.ts';
import { changeAsset } from '../change-asset.ts';

export const slugHandlers = {
  async createSlug({ asset_id, slug: text }, context) {
    const added = { id: newId(), slug: await slugFor(context, asset_id, text) };
    await changeAsset(context, asset_id, ({ slugs }) => ({ slugs: [...slugs, added] }));
    return { asset_slug: { ...added, asset_id } };
  },

  /** What the slug was goes on leading to the asset. */
  async updateSlug({ id, slug: text }, context) {
    const asset_id = await findOwner(context, id);
    const renamed = { id, slug: await slugFor(context, asset_id, text) };
    await replaceSlug(context, asset_id, id, [renamed]);
    return { asset_slug: { ...renamed, asset_id } };
  },

  /** Its redirects go with it. */
  async deleteSlug({ id }, context) {
    await replaceSlug(context, await findOwner(context, id), id, []);
    return {};
  },
} satisfies Partial<Handlers>;

const noSlug = (id: string) => new ApiError(404, `There is no slug with the id "${id}".`);

async function slugFor({ db }: WriteContext, assetId: string, text: string) {
  const asset = await db
    .selectFrom('assets')
    .select('language')
    .where('id', '=', assetId)
    .executeTakeFirst();
  return slugifyIn(asset?.language ?? '', text);
}

/** The id of a slug's asset. */
async function findOwner({ db }: WriteContext, id: string) {
  const { asset_id } = await db
    .selectFrom('asset_slugs')
    .select('asset_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => noSlug(id));
  return asset_id;
}

async function replaceSlug(context: WriteContext, assetId: string, id: string, by: Asset['slugs']) {
  await changeAsset(context, assetId, ({ slugs }) => {
    if (!slugs.some((slug) => slug.id === id)) throw noSlug(id);
    return { slugs: slugs.flatMap((slug) => (slug.id === id ? by : slug)) };
  });
}
