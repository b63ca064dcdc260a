// The order of the saves of a page and its sections. It reads no content, so a long history stays cheap.
import { sql } from 'kysely';
import type { PageChange } from '../../../api/operations/history.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import type { VersionRef } from '../versions/snapshots.ts';

/** One transaction, as far as it concerns the page. */
export interface Save {
  /** When it began, in microseconds. */
  id: string;
  user: PageChange['user'];
  date: Date;
  /** The versions of what it wrote, and of the sections that it listed or dropped. What it made has no `before`. */
  before: VersionRef[];
  after: VersionRef[];
}

type Row = Awaited<ReturnType<typeof readRows>>[number];

/** The saves of the page, and of each section while the page listed it, oldest first. */
export async function readTimeline(db: Db, pageId: string) {
  const lists = await readLists(db, pageId);
  const sectionIds = [...new Set([...lists.values()].flat())];
  const versions = new Map<string, number>();
  const refsOf = (ids: string[]) =>
    ids.flatMap((asset) => {
      const version = versions.get(asset);
      return version === undefined ? [] : { asset, version };
    });

  const saves: Save[] = [];
  let listed = new Set<string>();
  for (const rows of inOrder(await readRows(db, [pageId, ...sectionIds]))) {
    const had = listed;
    const list = rows.findLast(
      ({ asset_id, version }) => asset_id === pageId && lists.has(version),
    );
    if (list) listed = new Set(lists.get(list.version));
    const relisted = list ? sectionIds.filter((id) => had.has(id) !== listed.has(id)) : [];
    const written = rows.map((row) => row.asset_id).filter((id) => id === pageId || listed.has(id));
    const touched = [...new Set([...written, ...relisted])];

    const before = refsOf(touched);
    for (const { asset_id, version } of rows) versions.set(asset_id, version);
    if (touched.length === 0) continue;
    const [{ stamp, user_id, user_name, create_date }] = rows;
    const user = { id: user_id, full_name: user_name };
    saves.push({ id: stamp, user, date: create_date, before, after: refsOf(touched) });
  }
  return { saves, sectionIds };
}

/** The page's sections, by each version that changed them. */
async function readLists(db: Db, pageId: string): Promise<Map<number, string[]>> {
  const rows = await db
    .selectFrom('asset_versions')
    .select(['version', sql<string[]>`snapshot -> 'section_ids'`.as('ids')])
    .where('asset_id', '=', pageId)
    .where(sql<boolean>`'section_ids' = any(affected_fields)`)
    .execute();
  return new Map(rows.map(({ version, ids }) => [version, ids]));
}

function readRows(db: Db, ids: string[]) {
  // A JavaScript date would lose the microseconds that tell two transactions apart.
  const stamp = sql<string>`(extract(epoch from create_date) * 1000000)::bigint::text`;
  return db
    .selectFrom('asset_versions')
    .select(['asset_id', 'version', 'user_id', 'user_name', 'create_date', stamp.as('stamp')])
    .where('asset_id', '=', anyOf(ids))
    .orderBy('create_date')
    .orderBy('version')
    .execute();
}

/**
 * The rows of each transaction. A date says when one began, and it may then have waited for a lock, so
 * it is put after those that wrote its assets' earlier versions.
 */
function inOrder(rows: Row[]): [Row, ...Row[]][] {
  const stamps = new Map(rows.map((row) => [`${row.version} ${row.asset_id}`, row.stamp]));
  const waiting = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    if (!waiting.get(row.stamp)?.push(row)) waiting.set(row.stamp, [row]);
  }

  const ordered: [Row, ...Row[]][] = [];
  function place(stamp = '') {
    const written = waiting.get(stamp);
    if (!written) return;
    waiting.delete(stamp);
    for (const { asset_id, version } of written) place(stamps.get(`${version - 1} ${asset_id}`));
    ordered.push(written);
  }
  for (const stamp of waiting.keys()) place(stamp);
  return ordered;
}
