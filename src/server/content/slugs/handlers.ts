import { ApiError } from '../../../api/index.ts';
import { findSlugFault } from '../../../model/content/slug-rules.ts';
import { slugify } from '../../../model/content/slugify.ts';
import { type Asset, isSection, newId } from '../../../model/index.ts';
import { readConfigValue } from '../../admin/products/read-config-value.ts';
import { lockByName } from '../../db/lock.ts';
import type { Db } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField } from '../../http/refuse-problems.ts';
import { lockAsset } from '../assets/read-assets.ts';

export const slugHandlers = {
  async createSlug({ asset_id, slug: text }, { db }) {
    const asset = await lockAsset(db, asset_id);
    if (isSection(asset)) throw invalidField('asset_id', 'A section has no address of its own.');

    const asset_slug = { id: newId(), asset_id, slug: await claimSlug(db, asset, slugify(text)) };
    const row = { ...asset_slug, product_id: asset.product_id };
    await db.insertInto('asset_slugs').values(row).execute();
    return { asset_slug };
  },

  /** What the slug was goes on leading to the asset. */
  async updateSlug({ id, slug: text }, { db }) {
    const { asset, slug: former } = await lockSlug(db, id);
    const slug = slugify(text);
    if (slug !== former) {
      await claimSlug(db, asset, slug);
      await db.updateTable('asset_slugs').set({ slug }).where('id', '=', id).execute();
      await db
        .insertInto('former_slugs')
        .values({ product_id: asset.product_id, slug: former, slug_id: id })
        .execute();
    }
    return { asset_slug: { id, asset_id: asset.id, slug } };
  },

  /** Its redirects go with it. */
  async deleteSlug({ id }, { db }) {
    await lockSlug(db, id);
    await db.deleteFrom('asset_slugs').where('id', '=', id).execute();
    return {};
  },
} satisfies Partial<Handlers>;

/** A slug and its asset, which is held against other writers. */
async function lockSlug(db: Db, id: string): Promise<{ asset: Asset; slug: string }> {
  const row = await db
    .selectFrom('asset_slugs')
    .select('asset_id')
    .where('id', '=', id)
    .executeTakeFirst();
  const asset = row && (await lockAsset(db, row.asset_id));
  const slug = asset?.slugs.find((candidate) => candidate.id === id)?.slug;
  if (asset && slug) return { asset, slug };
  throw new ApiError(404, `There is no slug with the id "${id}".`);
}

/** Makes sure that a slug is free for the asset, and ends any redirect from it. */
async function claimSlug(db: Db, { id, product_id }: Asset, slug: string): Promise<string> {
  const reserved = await readConfigValue(db, product_id, ['reserved-slugs']);
  const fault = findSlugFault(slug, Array.isArray(reserved) ? reserved : []);
  if (fault) throw invalidField('slug', fault);

  await lockByName(db, `slugs of ${product_id}`);
  const owners = db
    .selectFrom('asset_slugs')
    .select('asset_id')
    .where('product_id', '=', product_id)
    .where('slug', '=', slug);
  // A slug comes before an id in a route, so one that is another asset's id would hide that asset.
  const holder = await db
    .selectFrom('assets')
    .select('title')
    .where((row) => row('id', 'in', owners).or(row('id', '=', slug).and('id', '!=', id)))
    .executeTakeFirst();
  if (holder) throw invalidField('slug', `"${slug}" is taken by "${holder.title}".`, 409);

  await db
    .deleteFrom('former_slugs')
    .where('product_id', '=', product_id)
    .where('slug', '=', slug)
    .execute();
  return slug;
}
