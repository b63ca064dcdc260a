import { type InferResult, type RawBuilder, type SqlBool, sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { ApiError } from '../../../api/index.ts';
import type { AssetSummary } from '../../../api/operations/assets.ts';
import {
  type Asset,
  extendedDataFields,
  indexAssets,
  newAsset,
  SECTION_TYPE,
} from '../../../model/index.ts';
import { anyOf, searchWords, wordPatterns } from '../../db/matching.ts';
import type { Db, Tables } from '../../db/tables.ts';

const linkedIds = (kind: Tables['asset_links']['kind']) => sql<string[]>`array(
  select child_id from asset_links
  where parent_id = asset.id and kind = ${sql.lit(kind)} order by asset_links.position
)`;

/** The sections' subtypes are fixed. Naming them saves two joins, and lets partial indexes be used. */
export const IS_SECTION = sql<SqlBool>`asset.subtype_id in (201, 202)`;

/** Selects whole assets as `asset`, joined to `type` and `subtype`. Narrow it, then `toAssets`. */
export function selectAssets(db: Db) {
  return db
    .selectFrom('assets as asset')
    .innerJoin('asset_subtypes as subtype', 'subtype.id', 'asset.subtype_id')
    .innerJoin('asset_types as type', 'type.id', 'subtype.type_id')
    .select((row) => [
      'asset.id',
      'asset.version',
      'asset.product_id',
      'asset.title',
      'asset.description',
      'asset.status_id',
      'asset.language',
      'asset.media_group_ids',
      'asset.public_info',
      'asset.section_ids',
      'asset.tree',
      'asset.extended_data',
      row.fn.toJson('type').as('type'),
      row.fn.toJson('subtype').as('subtype'),
      row
        .selectFrom('asset_links as link')
        .innerJoin('assets as parent', 'parent.id', 'link.parent_id')
        .select('link.parent_id')
        .whereRef('link.child_id', '=', 'asset.id')
        .where('link.kind', '=', 'child')
        .orderBy('parent.position')
        .limit(1)
        .as('parent_id'),
      jsonArrayFrom(
        row
          .selectFrom('asset_slugs')
          .select(['asset_slugs.id', 'slug'])
          .whereRef('asset_id', '=', 'asset.id')
          .orderBy('asset_slugs.position'),
      ).as('slugs'),
      linkedIds('child').as('child_ids'),
      linkedIds('related').as('related_ids'),
      jsonObjectFrom(
        row
          .selectFrom('themes')
          .select(['themes.id', 'themes.name'])
          .whereRef('themes.id', '=', 'asset.theme_id'),
      ).as('asset_theme'),
    ]);
}

export type AssetQuery = ReturnType<typeof selectAssets>;

/** Whether every word of `text` is in the asset's title or description. */
export function hasWords(text: string) {
  const words = searchWords(text);
  if (words.length === 0) return sql<SqlBool>`true`;
  const wording = sql`asset.title || ' ' || asset.description`;
  const hasAll = sql<SqlBool>`${wording} ilike all(${wordPatterns(text)}::text[])`;
  // The index can tell nothing from words of one or two letters.
  if (words.every((word) => [...word].length < 3)) return hasAll;
  return sql<SqlBool>`(trigrams(${wording}) collate "C" @> trigrams(${words.join(' ')}) and ${hasAll})`;
}

/** Whether the asset has the words, or is among `ids`. With `or`, each match would be checked anew. */
export function hasWordsOrIsAmong(text: string, ids: RawBuilder<string[]>) {
  if (text.trim() === '') return sql<SqlBool>`true`;
  return sql<SqlBool>`asset.id = any(${ids} || array(select id from assets as asset where ${hasWords(text)}))`;
}

export function toAsset(row: InferResult<AssetQuery>[number]): Asset {
  return {
    ...row,
    subtype: { id: row.subtype.id, name: row.subtype.name },
    ...extendedDataFields(row.extended_data),
  };
}

export async function toAssets(query: AssetQuery): Promise<Asset[]> {
  return (await query.execute()).map(toAsset);
}

/** The sections among a query's assets, with only what it takes to draw them. That is far quicker. */
export async function toDrawnSections(query: AssetQuery): Promise<Asset[]> {
  const rows = await query
    .clearSelect()
    .select([
      'asset.id',
      'asset.product_id',
      'asset.title',
      'asset.tree',
      'subtype.name as subtype',
    ])
    .where('type.name', '=', SECTION_TYPE)
    .execute();
  return rows.map((row) => newAsset({ ...row, type: SECTION_TYPE }));
}

/** The assets that exist among `ids`, held against other writers until the transaction ends. */
export async function lockAssets(db: Db, ids: readonly string[]): Promise<Asset[]> {
  if (ids.length === 0) return [];
  // Locking in one order prevents deadlocks; reading afterwards sees what the last holder wrote.
  await db
    .selectFrom('assets')
    .select('id')
    .where('id', '=', anyOf(ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return toAssets(selectAssets(db).where('asset.id', '=', anyOf(ids)));
}

/** One asset as `lockAssets` gives it, or a 404. */
export async function lockAsset(db: Db, id: string): Promise<Asset> {
  return onlyAsset(await lockAssets(db, [id]), id);
}

/** One asset, or a 404. */
export async function requireAsset(db: Db, id: string): Promise<Asset> {
  return onlyAsset(await readAssetsInOrder(db, [id]), id);
}

function onlyAsset([asset]: Asset[], id: string): Asset {
  if (!asset) throw noAsset(id);
  return asset;
}

export const noAsset = (id: string) => new ApiError(404, `There is no asset with the id "${id}".`);

/** The assets that exist among `ids`, in that order. */
export async function readAssetsInOrder(db: Db, ids: readonly string[]): Promise<Asset[]> {
  const found = indexAssets(await toAssets(selectAssets(db).where('asset.id', '=', anyOf(ids))));
  return ids.flatMap((id) => found.get(id) ?? []);
}

/** Whether `asset` is a page that lists the section. */
export const listsSection = (id: string) => sql<SqlBool>`asset.section_ids @> array[${id}]::text[]`;

export function toSummary({ id, title, type, subtype, status_id }: Asset): AssetSummary {
  return { id, title, type, subtype, status_id };
}
