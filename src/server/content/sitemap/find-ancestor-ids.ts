import { sql } from 'kysely';
import type { Db } from '../../db/tables.ts';

/** The ids of an asset's ancestors, nearest first. Links may form cycles, so the depth is capped. */
export async function findAncestorIds(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with recursive ancestors (id, distance) as (
      select ${id}::text, 0
      union
      select link.parent_id, distance + 1
      from ancestors join asset_links link on link.child_id = ancestors.id and link.kind = 'child'
      where distance < 32
    )
    select id from ancestors where distance > 0 group by id order by min(distance), id
  `.execute(db);
  return rows.map((row) => row.id);
}
