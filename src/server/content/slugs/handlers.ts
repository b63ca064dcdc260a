import { ApiError } from '../../../api/index.ts';
import { slugify } from '../../../model/content/slugify.ts';
import { type Asset, newId } from '../../../model/index.ts';
import type { Handlers, WriteContext } from '../../http/handler.ts';
import { changeAsset } from '../change-asset.ts';

export const slugHandlers = {
  async createSlug({ asset_id, slug: text }, context) {
    const added = { id: newId(), slug: slugify(text) };
    await changeAsset(context, asset_id, ({ slugs }) => ({ slugs: [...slugs, added] }));
    return { asset_slug: { ...added, asset_id } };
  },

  /** What the slug was goes on leading to the asset. */
  async updateSlug({ id, slug: text }, context) {
    const renamed = { id, slug: slugify(text) };
    return { asset_slug: { ...renamed, asset_id: await replaceSlug(context, id, [renamed]) } };
  },

  /** Its redirects go with it. */
  async deleteSlug({ id }, context) {
    await replaceSlug(context, id, []);
    return {};
  },
} satisfies Partial<Handlers>;

/** Answers the id of the slug's asset. */
async function replaceSlug(context: WriteContext, id: string, by: Asset['slugs']) {
  const noSlug = () => new ApiError(404, `There is no slug with the id "${id}".`);
  const { asset_id } = await context.db
    .selectFrom('asset_slugs')
    .select('asset_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(noSlug);

  await changeAsset(context, asset_id, ({ slugs }) => {
    if (!slugs.some((slug) => slug.id === id)) throw noSlug();
    return { slugs: slugs.flatMap((slug) => (slug.id === id ? by : slug)) };
  });
  return asset_id;
}
