// Follows a change outwards, to the assets whose own sections, data or theme show it.
import { type RawBuilder, sql } from 'kysely';
import {
  ACTIVE_STATUS,
  boundPaths,
  isBinding,
  isStoredScope,
  type Json,
  textOf,
} from '../../../model/index.ts';
import { IS_SECTION } from '../../content/assets/read-assets.ts';
import { anyOf, escapeLike } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import type { Touched } from './touched.ts';

export interface Dependents {
  /** These have changed, and so has each page that they stand around. */
  drawn: string[];
  /** These have changed at their own paths only. */
  alone: string[];
}

export async function findDependents(db: Db, touched: Touched): Promise<Dependents> {
  const { drawn = [], listed = [], toggled = [], relinked = [], themes = [] } = touched;
  const users = await findMediaUsers(db, drawn);
  const changed = [
    ...users,
    // A picture may be the poster of a video.
    ...(await findMediaUsers(db, users)),
    ...(await findNaming(db, toggled)),
  ];
  const orphans = [...relinked, ...(await findChildren(db, toggled))];
  const inData = await findIds(
    db,
    changed,
    (ids) => sql`select id from assets as asset where id = ${ids} and not ${IS_SECTION}`,
  );
  const listers = await findScopeUsers(db, [...listed, ...inData, ...orphans]);
  const pages = await findIds(db, [...drawn, ...changed], (_, ids) => listing(ids));
  const themed = await findIds(
    db,
    themes,
    (ids) => sql`select id from assets where theme_id = ${ids}`,
  );
  return {
    drawn: [...drawn, ...changed, ...pages, ...themed, ...listers.drawn],
    // A new parent may mean another landing page, all the way down.
    alone: [...orphans, ...(await findDescendants(db, relinked)), ...listers.alone],
  };
}

/** Runs a query for ids, unless there is nothing to start from. */
async function findIds(
  db: Db,
  from: string[],
  query: (anyId: RawBuilder<string>, ids: string[]) => RawBuilder<unknown>,
): Promise<string[]> {
  if (from.length === 0) return [];
  const { rows } = await query(anyOf(from), from).$castTo<{ id: string }>().execute(db);
  return rows.map(({ id }) => id);
}

const listing = (ids: string[]) => sql`select id from assets where section_ids && ${ids}::text[]`;

const findMediaUsers = (db: Db, items: string[]) =>
  findIds(db, items, (ids) => sql`select asset_id as id from media_uses where media_id = ${ids}`);

const findChildren = (db: Db, parents: string[]) =>
  findIds(
    db,
    parents,
    (ids) =>
      sql`select child_id as id from asset_links where kind = 'child' and parent_id = ${ids}`,
  );

const findParents = (db: Db, children: string[]) =>
  findIds(
    db,
    children,
    (ids) =>
      sql`select parent_id as id from asset_links where kind = 'child' and child_id = ${ids}`,
  );

export const findDescendants = (db: Db, ancestors: string[]) =>
  findIds(
    db,
    ancestors,
    (ids) => sql`
      with recursive below (id) as (
        select child_id from asset_links where kind = 'child' and parent_id = ${ids}
        union
        select child_id from below join asset_links on kind = 'child' and parent_id = below.id
      )
      select id from below
    `,
  );

/** Pupils' replies leave out the ids of hidden assets, and the links to them. */
const findNaming = (db: Db, toggled: string[]) =>
  findIds(db, toggled, (_, ids) => {
    const patterns = ids.flatMap((id) => [
      `%${escapeLike(JSON.stringify(id))}%`,
      `%/${escapeLike(encodeURIComponent(id))}%`,
    ]);
    return sql`
      select id from assets where status_id = ${ACTIVE_STATUS}
        and concat(tree, extended_data, public_info) like any(${patterns}::text[])
    `;
  });

/** The pages with a custom scope whose data may hold one of these assets. */
async function findScopeUsers(db: Db, listed: string[]): Promise<Dependents> {
  if (listed.length === 0) return { drawn: [], alone: [] };
  const { rows } = await sql<{ id: string; scopes: Json[] }>`
    select id, extended_data -> 'settings' -> 'scopes' as scopes from assets
    where status_id = ${ACTIVE_STATUS} and extended_data -> 'settings' -> 'scopes' -> 0 is not null
  `.execute(db);
  const subjects = new Set([...listed, ...(await findParents(db, listed))]);
  const drawn: string[] = [];
  const bound = new Set<string>();

  for (const { id, scopes } of rows) {
    for (const { values } of [scopes].flat().filter(isStoredScope)) {
      const [path] = boundPaths(values?.id);
      const isByRoute =
        isBinding(values?.id) && (path === 'asset.id' || path === 'asset.parent_id');
      if (isByRoute) bound.add(path);
      // A search has no id, and may find anything. So may an id that is bound to other data.
      else if (values?.id === undefined || path || subjects.has(textOf(values.id))) drawn.push(id);
    }
  }
  const alone = [
    ...(bound.has('asset.id') ? subjects : []),
    ...(bound.has('asset.parent_id') ? await findChildren(db, [...subjects]) : []),
  ];
  return { drawn, alone };
}
