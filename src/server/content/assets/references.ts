// Look-ups for what a request refers to. Each refuses what does not exist, and names it.

import { findTemplateFault } from '../../../model/content/asset-rules.ts';
import type { Asset } from '../../../model/index.ts';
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

export function checkTemplateKind({ subtype }: Kind): void {
  const fault = findTemplateFault(subtype.name);
  if (fault) throw invalidField('subtype_id', fault);
}

export async function checkLanguage(db: Db, code: string): Promise<void> {
  const found = await db.selectFrom('languages').select('code').where('code', '=', code).execute();
  if (found.length === 0) throw invalidField('language', `There is no language "${code}".`);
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

/** The ids without repeats, if each is a media group of one of the apps. */
export async function requireMediaGroups(
  db: Db,
  ids: string[],
  appIds: string[],
): Promise<string[]> {
  const groups = await db
    .selectFrom('media_groups')
    .select(['id', 'name', 'product_id'])
    .where('id', '=', anyOf(ids))
    .execute();
  const refuse = (message: string) => invalidField('media_group_ids', message);
  return [...new Set(ids)].map((id) => {
    const group = groups.find((candidate) => candidate.id === id);
    if (!group) throw refuse(`There is no media group with the id "${id}".`);
    if (appIds.includes(group.product_id)) return id;
    throw refuse(`The media group "${group.name}" belongs to another app.`);
  });
}
