import { ApiError } from '../../../api/index.ts';
import { METADATA_RULES } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { findSlugFault } from '../../../model/content/slug-rules.ts';
import { slugifyIn } from '../../../model/content/slugify.ts';
import { type Asset, DELETED_STATUS, newId, PAGE_TYPE } from '../../../model/index.ts';
import { readReservedSlugs } from '../../admin/products/read-config-value.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import type { Db } from '../../db/tables.ts';
import type { Handler } from '../../http/handler.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { readAssetsInOrder, requireAsset } from '../assets/read-assets.ts';
import { newHiddenAsset, readMediaGroups, requireKind } from '../assets/references.ts';
import { changeAsset } from '../change-asset.ts';
import { commit } from '../commit/commit.ts';

export const addPage: Handler<'addPage'> = async (input, context) => {
  const { db, target, user } = context;
  refuseProblems(checkRecord(METADATA_RULES, { title: input.title }));
  const kind = await requireKind(db, input.subtype_id);
  if (kind.type.name !== PAGE_TYPE)
    throw invalidField('subtype_id', `${kind.subtype.name} is no page type.`);

  const parent = await requireAsset(db, input.id);
  const id = await idForRequest(db, user, input.request_key, ['child', parent.id]);
  const [made] = await readAssetsInOrder(db, [id]);
  if (made) return { pages: [made], parent };

  if (parent.status_id === DELETED_STATUS)
    throw new ApiError(409, `"${parent.title}" is Deleted, so nothing can be added to it.`);

  const { product_id, language } = parent;
  const title = input.title.trim();
  const slug = slugifyIn(language, title);
  const holder = await findHolder(db, product_id, slug);
  const isFree = !holder && (await isOffered(db, product_id, slug));
  const page = newHiddenAsset(kind, {
    id,
    product_id,
    title,
    language,
    media_group_ids: await ownGroupsOf(db, parent),
    slugs: isFree ? [{ id: newId(), slug }] : [],
  });
  await commit(target, [{ assets: [page], edits: [] }], user);
  return {
    parent: await changeAsset(context, parent.id, ({ child_ids = [] }) => ({
      child_ids: [...child_ids, id],
    })),
    pages: [await requireAsset(db, id)],
    taken_slug: holder && { slug, holder },
  };
};

/** Those of an asset's media groups that are its own app's. Another app's is that app's to give. */
export async function ownGroupsOf(db: Db, { media_group_ids, product_id }: Asset) {
  const groups = await readMediaGroups(db, media_group_ids);
  return media_group_ids.filter((id) =>
    groups.some((group) => group.id === id && group.product_id === product_id),
  );
}

async function findHolder(db: Db, product_id: string, slug: string): Promise<Asset | undefined> {
  const owner = await db
    .selectFrom('asset_slugs')
    .select('asset_id')
    .where((row) => row.and({ product_id, slug }))
    .executeTakeFirst();
  return owner && requireAsset(db, owner.asset_id);
}

/** Nobody asked for this slug, so it must not take over a route, an id or a redirect that pupils use. */
async function isOffered(db: Db, product_id: string, slug: string): Promise<boolean> {
  if (findSlugFault(slug, await readReservedSlugs(db, product_id))) return false;
  const rival = await db
    .selectFrom('former_slugs')
    .select('slug')
    .where((row) => row.and({ product_id, slug }))
    .unionAll(db.selectFrom('assets').select('id as slug').where('id', '=', slug))
    .executeTakeFirst();
  return !rival;
}
