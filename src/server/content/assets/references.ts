// Look-ups for what a request refers to. Each refuses what does not exist, and names it.
import type { MediaGroup } from '../../../api/index.ts';
import { IN_PROGRESS_STATUS } from '../../../model/content/asset-rules.ts';
import type { Asset, AssetSketch } from '../../../model/index.ts';
import { newAsset } from '../../../model/index.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { invalidField } from '../../http/refuse-problems.ts';

export type Kind = Pick<Asset, 'type' | 'subtype'>;

/** A subtype and its type. */
export async function requireKind(db: Db, subtypeId: number): Promise<Kind> {
  const kinds = await db
    .selectFrom('asset_subtypes as subtype')
    .innerJoin('asset_types as type', 'type.id', 'subtype.type_id')
    .select((row) => ['subtype.id', 'subtype.name', row.fn.toJson('type').as('type')])
    .execute();
  // Compared here, since PostgreSQL fails on an id beyond its integers.
  const found = kinds.find(({ id }) => id === subtypeId);
  if (!found) throw invalidField('subtype_id', `There is no subtype with the id ${subtypeId}.`);
  return { type: found.type, subtype: { id: found.id, name: found.name } };
}

/** The ids of the apps that hold these service usage rights, without repeats. */
export async function requireAppIds(db: Db, surIds: string[]): Promise<string[]> {
  const apps = await db.selectFrom('apps').select(['id', 'sur_id']).execute();
  return [...new Set(surIds)].map((surId) => {
    const app = apps.find(({ sur_id }) => sur_id === surId);
    if (app) return app.id;
    throw invalidField('sur_ids', `No app has the service usage right "${surId}".`);
  });
}

export function readMediaGroups(db: Db, ids: string[]): Promise<MediaGroup[]> {
  return db.selectFrom('media_groups').selectAll().where('id', '=', anyOf(ids)).execute();
}

/** The ids of an app's own media groups. */
export async function readAppGroupIds(db: Db, app: string): Promise<string[]> {
  const groups = db.selectFrom('media_groups').select('id').where('product_id', '=', app);
  return (await groups.orderBy('id').execute()).map(({ id }) => id);
}

export function requireMediaGroup(groups: MediaGroup[], id: string): MediaGroup {
  const group = groups.find((candidate) => candidate.id === id);
  if (group) return group;
  throw invalidField('media_group_ids', `There is no media group with the id "${id}".`);
}

/** The ids without repeats, if each is a media group of one of the apps. */
export async function requireGroupsOfApps(db: Db, ids: string[], appIds: string[]) {
  const groups = await readMediaGroups(db, ids);
  return [...new Set(ids)].map((id) => {
    const { name, product_id } = requireMediaGroup(groups, id);
    if (appIds.includes(product_id)) return id;
    throw invalidField('media_group_ids', `The media group "${name}" belongs to another app.`);
  });
}

/** A page or a piece of content as it starts out: In-Progress, and so hidden from pupils. */
export function newHiddenAsset(kind: Kind, fields: Omit<AssetSketch, keyof Kind>): Asset {
  const sketch = { ...fields, type: kind.type.name, subtype: kind.subtype.name };
  return { ...newAsset({ ...sketch, status_id: IN_PROGRESS_STATUS }), ...kind };
}
