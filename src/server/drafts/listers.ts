import { sql } from 'kysely';
import { type Asset, DELETED_STATUS, isSection } from '../../model/index.ts';
import type { Db } from '../db/tables.ts';

export interface Lister {
  id: string;
  title: string;
  isDeleted: boolean;
}

/** For each of the sections that has one, a page that lists it: the oldest that is not Deleted, if any. */
export async function findListers(db: Db, sectionIds: string[]): Promise<Map<string, Lister>> {
  if (sectionIds.length === 0) return new Map();
  // One look in the index for each section. In a draft, a plain join would compare each with every page.
  const { rows } = await sql<Lister & { section: string }>`
    select section, page.* from unnest(${sectionIds}::text[]) as section, lateral (
      select id, title, status_id = ${DELETED_STATUS} as "isDeleted" from assets
      where section_ids @> array[section]
      order by "isDeleted", position limit 1
    ) as page
  `.execute(db);
  return new Map(rows.map(({ section, ...page }) => [section, page]));
}

/**
 * For each of the assets that is in use, the page on which it is: one that is not Deleted. Any asset
 * but a section is its own page.
 */
export async function findPagesInUse(db: Db, assets: Asset[]): Promise<Map<string, string>> {
  const listers = await findListers(
    db,
    assets.filter(isSection).map(({ id }) => id),
  );
  return new Map(
    assets.flatMap((asset) => {
      const { id, status_id } = asset;
      const page = isSection(asset)
        ? listers.get(id)
        : { id, isDeleted: status_id === DELETED_STATUS };
      return page && !page.isDeleted ? [[id, page.id] as const] : [];
    }),
  );
}
