import { ApiError, type User } from '../../../api/index.ts';
import { availabilityOf } from '../../../model/content/availability.ts';
import { affectedFields } from '../../../model/content/versions.ts';
import { type Asset, extendedDataFields, isObject, templateChoice } from '../../../model/index.ts';
import { requireApp } from '../../admin/products/require-app.ts';
import type { Db } from '../../db/tables.ts';
import { invalidField } from '../../http/refuse-problems.ts';

/** Stores a new asset. Version 0 is its empty shell, so that the first real content can be restored. */
export async function insertAsset(db: Db, asset: Asset, author: User): Promise<void> {
  await requireApp(db, asset.product_id, (message) => new ApiError(422, message));
  const kind = await findKind(db, asset);
  const whole = { ...asset, ...kind, version: 1 };
  const shell = { ...whole, version: 0, tree: null, section_ids: [], ...extendedDataFields({}) };
  await db.insertInto('assets').values(toRow(whole)).execute().catch(explainSecond(whole));
  await insertVersion(db, shell, [], author);
  await insertVersion(db, whole, affectedFields(shell, whole), author);
}

/**
 * Stores a change together with its version row; no change writes nothing. Every write to an asset
 * goes through here. `before` must come from `lockAssets`.
 */
export async function updateAsset(
  db: Db,
  before: Asset,
  after: Asset,
  author: User,
): Promise<Asset> {
  const fields = affectedFields(before, after);
  if (fields.length === 0) return before;

  const next = { ...after, version: before.version + 1 };
  await db
    .updateTable('assets')
    .set({ ...toRow(next), update_date: new Date() })
    .where('id', '=', before.id)
    .execute()
    .catch(explainSecond(next));
  await insertVersion(db, next, fields, author);
  return next;
}

/** The index `one_per_app` stops a second root or public landing page, however it would come about. */
function explainSecond({ subtype }: Asset) {
  return (error: unknown) => {
    if (!isObject(error) || error.constraint !== 'one_per_app') throw error;
    const message = `This app has a ${subtype.name} page already, and can have only one.`;
    throw invalidField('subtype_id', message, 409);
  };
}

async function insertVersion(db: Db, asset: Asset, affected_fields: string[], author: User) {
  await db
    .insertInto('asset_versions')
    .values({
      asset_id: asset.id,
      version: asset.version,
      affected_fields,
      snapshot: JSON.stringify(asset),
      user_id: author.id,
      user_name: author.full_name,
    })
    .execute();
}

async function findKind(
  db: Db,
  { type, subtype }: Asset,
): Promise<Pick<Asset, 'type' | 'subtype'>> {
  const found = await db
    .selectFrom('asset_subtypes as subtype')
    .innerJoin('asset_types as type', 'type.id', 'subtype.type_id')
    .select((row) => ['subtype.id', row.fn.toJson('type').as('type')])
    .where('type.name', '=', type.name)
    .where('subtype.name', '=', subtype.name)
    .executeTakeFirst();
  if (!found) throw new ApiError(422, `There is no ${type.name} subtype "${subtype.name}".`);
  return { type: found.type, subtype: { id: found.id, name: subtype.name } };
}

function toRow(asset: Asset) {
  const template = templateChoice(asset.settings);
  const { opens, closes } = availabilityOf(asset.public_info);
  return {
    id: asset.id,
    product_id: asset.product_id,
    version: asset.version,
    subtype_id: asset.subtype.id,
    status_id: asset.status_id,
    title: asset.title,
    description: asset.description,
    language: asset.language,
    media_group_ids: asset.media_group_ids,
    section_ids: asset.section_ids,
    theme_id: asset.asset_theme?.id ?? null,
    tree: asset.tree && JSON.stringify(asset.tree),
    extended_data: JSON.stringify(asset.extended_data),
    public_info: JSON.stringify(asset.public_info),
    template_kind: template.kind,
    template_id: template.kind === 'explicit' ? template.id : null,
    available_from: opens,
    available_until: closes,
  };
}
