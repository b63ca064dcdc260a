// A page is made in up to three saves: one without a name, one that names it, and one for its media
// groups. To its author they are one act, so each of those versions reads as the finished page.
import { type Asset, isEqual, isPage } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

export const placeholderTitle = (subtype: string) => `Untitled ${subtype}`;

export interface Creation {
  lastVersion: number;
  /** What the author gave the page. */
  fields: Pick<Asset, 'title' | 'description' | 'language' | 'media_group_ids'>;
}

/** Undefined for an asset that was made in one save, or that was not named in its next. */
export async function findCreation(db: Db, id: string): Promise<Creation | undefined> {
  const [made, named, grouped] = await db
    .selectFrom('asset_versions')
    .select(['snapshot', 'affected_fields'])
    .where('asset_id', '=', id)
    .where('version', 'in', [1, 2, 3])
    .orderBy('version')
    .execute();
  if (!made || !isUnnamed(made.snapshot) || !named?.affected_fields.includes('title'))
    return undefined;

  const isGrouped =
    named.snapshot.media_group_ids.length === 0 &&
    isEqual(grouped?.affected_fields, ['media_group_ids']);
  const { version, title, description, language, media_group_ids } = (
    grouped && isGrouped ? grouped : named
  ).snapshot;
  return { lastVersion: version, fields: { title, description, language, media_group_ids } };
}

const isUnnamed = (asset: Asset) =>
  isPage(asset) && asset.title === placeholderTitle(asset.subtype.name) && asset.description === '';

/** A version as it is read and reverted to. */
export async function asFinished(db: Db, version: Asset): Promise<Asset> {
  const creation = await findCreation(db, version.id);
  return creation && version.version < creation.lastVersion
    ? { ...version, ...creation.fields }
    : version;
}
