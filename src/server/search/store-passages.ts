// Keeps the index of text and references: one row for each passage of each asset.
import { sql } from 'kysely';
import { type Asset, isEqual, type TreeNode } from '../../model/index.ts';
import { asSlug } from '../../model/pages/route-paths.ts';
import { createLooseForm } from '../../model/search/match-text.ts';
import {
  nodesOf,
  type Passage,
  passagesOf,
  passagesOfFields,
  passagesOfNode,
} from '../../model/search/passages.ts';
import { possibleReference } from '../../model/search/references.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { anyOf } from '../db/matching.ts';
import type { Db } from '../db/tables.ts';

const ROWS_AT_ONCE = 2000;
const ASSETS_AT_ONCE = 500;
/** No id or slug is longer, and an index entry has a limit. */
const MAX_TARGET_LENGTH = 300;

type Row = Passage & { asset: string };

/** What the `target` column holds for a name. Slugs ignore case, so all names do here. */
export const targetOf = (kind: 'asset' | 'section' | 'component', name: string) =>
  `${kind} ${kind === 'asset' ? asSlug(name) : name}`;

/**
 * Has the index follow these assets, live or in a draft. `before` is the state that it holds now, so
 * that only what differs is written. Without one, all of an asset's rows are made anew.
 */
export async function storePassages(
  db: Db,
  changes: { before?: Asset; after: Asset }[],
  draftId?: string,
): Promise<void> {
  const unknown = changes.flatMap(({ before, after }) => (before ? [] : after.id));
  if (unknown.length > 0) {
    const { table, isOwn } = tableOf(draftId);
    await sql`delete from ${table} where ${isOwn} and asset_id = ${anyOf(unknown)}`.execute(db);
  }

  const differences = changes.map(({ before, after }) => {
    const inAsset = (passage: Passage): Row => ({ ...passage, asset: after.id });
    const [old, now] = before ? changedPassages(before, after) : [[], passagesOf(after)];
    return { gone: without(old, now).map(inAsset), come: without(now, old).map(inAsset) };
  });
  const gone = differences.flatMap((each) => each.gone);
  const come = differences.flatMap((each) => each.come);
  for (let start = 0; start < Math.max(come.length, gone.length && 1); start += ROWS_AT_ONCE)
    await write(db, start === 0 ? gone : [], come.slice(start, start + ROWS_AT_ONCE), draftId);
}

/** The passages of an asset's fields and of the nodes that differ, as they were and as they are. */
function changedPassages(before: Asset, after: Asset): [Passage[], Passage[]] {
  const earlier = new Map(nodesOf(before.tree).map((node) => [node.id, node]));
  const changed: TreeNode[] = [];
  for (const node of nodesOf(after.tree)) {
    const old = earlier.get(node.id);
    const isSame = old && isEqual(old.text, node.text) && isEqual(old.settings, node.settings);
    if (isSame) earlier.delete(node.id);
    else changed.push(node);
  }
  return [
    [...passagesOfFields(before), ...[...earlier.values()].flatMap(passagesOfNode)],
    [...passagesOfFields(after), ...changed.flatMap(passagesOfNode)],
  ];
}

function without(passages: Passage[], others: Passage[]): Passage[] {
  if (others.length === 0) return passages;
  const known = new Set(others.map((passage) => JSON.stringify(passage)));
  return passages.filter((passage) => !known.has(JSON.stringify(passage)));
}

function tableOf(draftId: string | undefined) {
  return draftId === undefined
    ? { table: sql`passages`, isOwn: sql`true`, owner: sql`` }
    : { table: sql`draft_passages`, isOwn: sql`draft_id = ${draftId}`, owner: sql`${draftId},` };
}

/** One statement, since every save comes here. */
async function write(db: Db, gone: Row[], come: Row[], draftId?: string) {
  const { table, isOwn, owner } = tableOf(draftId);
  const looseFormOf = createLooseForm();
  const rows = come.map((row) => ({
    ...row,
    loose: row.kind === 'component' || row.kind === 'section' ? null : looseFormOf(row.text),
    target: findTarget(row),
  }));
  const columns = sql`asset text, node text, component text, path text[], within text[], kind text, text text`;
  await sql`
    with removed as (
      delete from ${table} as stored using json_to_recordset(${JSON.stringify(gone)}) as gone (${columns})
      where ${isOwn} and asset_id = ${anyOf([...new Set(gone.map(({ asset }) => asset))])}
        and (asset_id, coalesce(node_id, ''), stored.path, stored.within, stored.text)
          = (gone.asset, coalesce(gone.node, ''), gone.path, gone.within, gone.text)
    )
    insert into ${table} select ${owner} *
    from json_to_recordset(${JSON.stringify(rows)}) as come (${columns}, loose text, target text)
  `.execute(db);
}

function findTarget(passage: Passage): string | null {
  const { kind, text } = passage;
  const isName = kind === 'component' || kind === 'section';
  const name = isName ? text : possibleReference(passage)?.name;
  // A percent escape in an address can stand for what PostgreSQL does not store.
  if (name === undefined || name.length > MAX_TARGET_LENGTH || name.includes('\0')) return null;
  return targetOf(isName ? kind : 'asset', name);
}

/** Indexes all content if none is: after an upgrade or an import, or once the table has been emptied. */
export async function fillPassages(trx: Db): Promise<void> {
  const hasRows = (table: 'passages' | 'assets') =>
    trx.selectFrom(table).select(sql`1`.as('one')).limit(1).executeTakeFirst();
  if ((await hasRows('passages')) || !(await hasRows('assets'))) return;

  // Building the index afterwards is several times quicker than adding to it row by row.
  const { rows } = await sql<{ definition: string }>`
    select pg_get_indexdef('passages_by_runs'::regclass) as definition
  `.execute(trx);
  await sql`drop index passages_by_runs`.execute(trx);
  for (let last: string | undefined = ''; last !== undefined; ) {
    const next = selectAssets(trx).where('asset.id', '>', last).orderBy('asset.id');
    const assets: Asset[] = await toAssets(next.limit(ASSETS_AT_ONCE));
    await storePassages(
      trx,
      assets.map((after) => ({ after })),
    );
    last = assets.at(-1)?.id;
  }
  await sql.raw(`${rows[0]?.definition}; analyze passages`).execute(trx);

  for (const { id } of await trx
    .selectFrom('drafts')
    .select('id')
    .where('outcome', 'is', null)
    .execute()) {
    const held = await trx
      .selectFrom('draft_records')
      .select('head')
      .where((row) => row.and({ draft_id: id, kind: 'asset' }))
      .execute();
    const changes = held.map(({ head }) => ({ after: head as Asset }));
    await storePassages(trx, changes, id);
  }
}
