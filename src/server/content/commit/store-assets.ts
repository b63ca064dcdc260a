import { sql } from 'kysely';
import { ApiError, type User } from '../../../api/index.ts';
import { changedFieldsOf } from '../../../model/content/fields.ts';
import { type Asset, extendedDataFields, isEqual, LINK_FIELDS } from '../../../model/index.ts';
import { mediaUsedBy } from '../../../model/media/on-page.ts';
import { requireApp } from '../../admin/products/require-app.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { storePassages } from '../../search/store-passages.ts';
import { toRow } from '../assets/asset-row.ts';
import { readAssetsInOrder } from '../assets/read-assets.ts';
import { toSnapshotColumns } from '../versions/snapshots.ts';
import { isOnlyOfItsKind } from './across-records.ts';
import type { AssetChange } from './changes.ts';

/** Writes the assets' rows, the tables that look them up, and a version of each. Answers them as stored. */
export async function storeAssets(db: Db, changes: AssetChange[], author: User): Promise<Asset[]> {
  // An app's one root page must make way before another takes its place.
  const isWaiting = ({ after, isNew }: AssetChange) => isNew || isOnlyOfItsKind(after);
  for (const change of changes.toSorted((a, b) => Number(isWaiting(a)) - Number(isWaiting(b)))) {
    await (change.isNew ? insertRow(db, change.after) : updateRow(db, change.after));
  }
  await storeSlugs(
    db,
    changes.filter(({ fields }) => fields.includes('slugs')),
  );
  for (const change of changes) {
    await storeLinks(db, change);
    await storeMediaUses(db, change);
  }
  await storePassages(
    db,
    changes.map(({ before, after, isNew }) => (isNew ? { after } : { before, after })),
  );

  const stored = await readAssetsInOrder(
    db,
    changes.map(({ after }) => after.id),
  );
  for (const [index, asset] of stored.entries()) {
    await storeVersion(db, changes[index] as AssetChange, asset, author);
  }
  return stored;
}

async function insertRow(db: Db, asset: Asset) {
  await requireApp(db, asset.product_id, (message) => new ApiError(422, message));
  const kind = await findKind(db, asset);
  await db
    .insertInto('assets')
    .values(toRow({ ...asset, ...kind, version: 1 }))
    .execute();
}

async function updateRow(db: Db, asset: Asset) {
  await db
    .updateTable('assets')
    .set({ ...toRow(asset), version: asset.version + 1, update_date: new Date() })
    .where('id', '=', asset.id)
    .execute();
}

/** All leave before any arrive, so that two pages can swap their slugs. A renamed slug leaves a redirect. */
async function storeSlugs(db: Db, changes: AssetChange[]) {
  if (changes.length === 0) return;
  const ids = changes.map(({ after }) => after.id);
  await db.deleteFrom('asset_slugs').where('asset_id', '=', anyOf(ids)).execute();

  for (const { before, after } of changes) {
    const { id: asset_id, product_id } = after;
    for (const { id, slug } of after.slugs) {
      await db.insertInto('asset_slugs').values({ id, slug, asset_id, product_id }).execute();
      const former = before.slugs.find((each) => each.id === id && each.slug !== slug);
      if (!former) continue;
      await db
        .insertInto('former_slugs')
        .values({ product_id, slug: former.slug, slug_id: id })
        .execute();
    }
  }
  // A slug that is in use leads to its own asset, and no longer redirects.
  await sql`
    delete from former_slugs former using asset_slugs current
    where current.asset_id = ${anyOf(ids)}
      and (former.product_id, former.slug) = (current.product_id, current.slug)
  `.execute(db);
}

async function storeLinks(db: Db, { after, fields }: AssetChange) {
  for (const kind of ['child', 'related'] as const) {
    const field = LINK_FIELDS[kind];
    if (!fields.includes(field)) continue;
    await db
      .deleteFrom('asset_links')
      .where((row) => row.and({ parent_id: after.id, kind }))
      .execute();
    await sql`
      insert into asset_links (parent_id, kind, child_id, position)
      select ${after.id}, ${kind}, id, place - 1
      from unnest(${after[field] ?? []}::text[]) with ordinality as linked (id, place)
    `.execute(db);
  }
}

async function storeMediaUses(db: Db, { before, after }: AssetChange) {
  const ids = mediaUsedBy(after);
  if (isEqual(mediaUsedBy(before), ids)) return;
  await db.deleteFrom('media_uses').where('asset_id', '=', after.id).execute();
  await sql`insert into media_uses select ${after.id}, unnest(${ids}::text[])`.execute(db);
}

/** Version 0 of a new asset is its empty shell, so that the first real content can be restored. */
async function storeVersion(db: Db, change: AssetChange, asset: Asset, author: User) {
  const { before, fields, isNew } = change;
  if (isNew) {
    const shell = { ...asset, version: 0, tree: null, section_ids: [], ...extendedDataFields({}) };
    await insertVersion(db, shell, [], author);
    return insertVersion(db, asset, changedFieldsOf(shell, asset), author);
  }
  if (fields.some((field) => ['slugs', ...Object.values(LINK_FIELDS)].includes(field))) {
    // A version from before these had a history learns them now, so that this change can be reverted.
    await db
      .updateTable('asset_versions')
      .set({ snapshot: JSON.stringify(before) })
      .where((row) => row.and({ asset_id: before.id, version: before.version }))
      .where(sql`snapshot -> 'child_ids'`, 'is', null)
      .execute();
  }
  return insertVersion(db, asset, fields, author, before);
}

async function insertVersion(
  db: Db,
  asset: Asset,
  affected_fields: string[],
  author: User,
  before?: Asset,
) {
  await db
    .insertInto('asset_versions')
    .values({
      asset_id: asset.id,
      version: asset.version,
      affected_fields,
      ...(await toSnapshotColumns(db, asset, before)),
      user_id: author.id,
      user_name: author.full_name,
    })
    .execute();
}

export async function findKind(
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
