// What a draft stores of its records: each one's base and head, and the rows that `asOfDraft` reads.
import { sql } from 'kysely';
import type { Held } from '../../model/drafts/held.ts';
import { type ContentRecord, differingFields, isTheme } from '../../model/drafts/merge-records.ts';
import { type Asset, isSection, LINK_FIELDS, type Theme } from '../../model/index.ts';
import { mediaUsedBy } from '../../model/media/on-page.ts';
import { toRow } from '../content/assets/asset-row.ts';
import { inBatches } from '../db/in-batches.ts';
import { anyOf } from '../db/matching.ts';
import type { Db, Tables } from '../db/tables.ts';
import { storePassages } from '../search/store-passages.ts';
import { findPagesInUse } from './listers.ts';

/** PostgreSQL takes 65,535 parameters, and an asset's row has about twenty. */
const ROWS_AT_ONCE = 1000;
const MANY_RECORDS = 10;
/** What is new in a draft comes after all that is live, as it will once it is published. */
const AFTER_LIVE = 1_000_000_000;

/** Each table of rows, its column that names their record, and that record's kind. */
const REWRITTEN_TABLES = [
  ['draft_assets', 'id', 'asset'],
  ['draft_asset_links', 'parent_id', 'asset'],
  ['draft_asset_slugs', 'asset_id', 'asset'],
  ['draft_media_uses', 'asset_id', 'asset'],
  ['draft_themes', 'id', 'theme'],
] as const;
/** A section has too many passages to rewrite them all at each save. */
const TABLES = [...REWRITTEN_TABLES, ['draft_passages', 'asset_id', 'asset']] as const;

export interface HeldRecord<Kind extends ContentRecord = ContentRecord> extends Held<Kind> {
  /** Whether it exists only in the draft. */
  isNew: boolean;
  /** The page on which it was in use live, when the draft took it up. */
  pageId?: string;
  /** For a section that the draft takes away: whether someone has written in it live since. */
  isOvertaken?: boolean;
}

export const isHeldAsset = (held: HeldRecord): held is HeldRecord<Asset> => !isTheme(held.head);
export const isHeldTheme = (held: HeldRecord): held is HeldRecord<Theme> => isTheme(held.head);
export const isHeldSection = (held: HeldRecord): held is HeldRecord<Asset> =>
  isHeldAsset(held) && isSection(held.head);

/** A record stays held once its changes are gone, so that its version in the draft never falls. */
export const isChanged = ({ base, head, isNew }: HeldRecord) =>
  isNew || differingFields(base, head).length > 0;

export const kindOf = (record: ContentRecord) => (isTheme(record) ? 'theme' : 'asset');

/** A theme and an asset may have the same id. */
export const recordKey = (record: ContentRecord) => `${kindOf(record)} ${record.id}`;

export const byKey = (records: HeldRecord[]) =>
  new Map(records.map((held) => [recordKey(held.head), held]));

/** A head's version rises with each change, since open tabs keep only the highest that they have seen. */
export const nextVersion = <Kind extends ContentRecord>(head: Kind, atLeast = 0): Kind => ({
  ...head,
  version: Math.max((head.version ?? 0) + 1, atLeast),
});

/** Live records, as a draft holds them before it has changed them. */
export async function takeUp<Kind extends ContentRecord>(
  live: Db,
  records: Kind[],
): Promise<HeldRecord<Kind>[]> {
  const assets = (records as ContentRecord[]).filter((record): record is Asset => !isTheme(record));
  const pages = await findPagesInUse(live, assets);
  return records.map((base) => ({ base, head: base, isNew: false, pageId: pages.get(base.id) }));
}

/** Changes whenever the live record does. A theme's version only counts the saves of its tokens. */
const stampOf = (live: ContentRecord) =>
  isTheme(live) ? `${live.version} ${live.type_id} ${live.name}` : String(live.version);

const LIVE_STAMP = sql<string | null>`case kind
  when 'asset' then (select version::text from assets where assets.id = draft_records.id)
  else (select concat_ws(' ', version, type_id, name) from themes where themes.id = draft_records.id)
end`;

export const selectHeld = (live: Db, draftId: string) =>
  live.selectFrom('draft_records').where('draft_id', '=', draftId);

type HeldQuery = ReturnType<typeof selectHeld>;

/** The records that have changed live since the draft last met them. */
export const selectBehind = (live: Db, draftId: string) =>
  selectHeld(live, draftId).where('live_stamp', 'is distinct from', LIVE_STAMP);

/** In the order in which the draft took them up. */
export async function toHeld(query: HeldQuery): Promise<HeldRecord[]> {
  const rows = await query.selectAll().orderBy('position').execute();
  return rows.map(({ base, head, clash, live_stamp, page_id, is_overtaken }) => ({
    base,
    head,
    clash: clash ?? undefined,
    isNew: live_stamp === null,
    pageId: page_id ?? undefined,
    isOvertaken: is_overtaken,
  }));
}

export const readHeld = (live: Db, draftId: string, ids: string[]) =>
  toHeld(selectHeld(live, draftId).where('id', '=', anyOf(ids)));

/** Stores records in the draft, in place of what it held of them. Naming that in `held` saves work. */
export async function hold(
  live: Db,
  draft_id: string,
  records: HeldRecord[],
  held?: Map<string, HeldRecord>,
): Promise<void> {
  const rows = records.map(
    (held) =>
      ({
        draft_id,
        kind: kindOf(held.head),
        id: held.head.id,
        live_stamp: held.isNew ? null : stampOf(held.base),
        is_changed: isChanged(held),
        is_overtaken: held.isOvertaken ?? false,
        page_id: held.pageId ?? null,
        base: JSON.stringify(held.base),
        head: JSON.stringify(held.head),
        clash: held.clash ? JSON.stringify(held.clash) : null,
      }) as const,
  );
  for (const batch of inBatches(rows, ROWS_AT_ONCE)) {
    await live
      .insertInto('draft_records')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['draft_id', 'kind', 'id']).doUpdateSet(({ ref }) => ({
          live_stamp: ref('excluded.live_stamp'),
          is_changed: ref('excluded.is_changed'),
          is_overtaken: ref('excluded.is_overtaken'),
          base: sql`excluded.base`,
          head: sql`excluded.head`,
          clash: sql`excluded.clash`,
        })),
      )
      .execute();
  }
  await removeRows(live, draft_id, records, REWRITTEN_TABLES);
  await addRows(live, draft_id, records);
  const changes = records.filter(isHeldAsset).map(({ head: after }) => ({
    before: held?.get(recordKey(after))?.head as Asset | undefined,
    after,
  }));
  await storePassages(live, changes, draft_id);
  if (records.length >= MANY_RECORDS) await tellPlanner(live);
}

/** The planner takes a draft that it has not met for one row, and would read all of it at each look-up. */
async function tellPlanner(live: Db) {
  const columns = TABLES.map(([table]) => sql`${sql.table(table)} (draft_id)`);
  await sql`analyze (skip_locked) ${sql.join(columns)}`.execute(live);
}

/** Has the draft forget records altogether. */
export async function letGo(live: Db, draftId: string, records: HeldRecord[]): Promise<void> {
  await removeRows(live, draftId, records);
  await live
    .deleteFrom('draft_records')
    .where('draft_id', '=', draftId)
    .where(sql`kind || ' ' || id`, '=', anyOf(records.map(({ head }) => recordKey(head))))
    .execute();
}

/** Takes away the rows that `asOfDraft` reads: of these records, or of all when the draft ends. */
export async function removeRows(
  live: Db,
  draftId: string,
  records?: HeldRecord[],
  tables: readonly (typeof TABLES)[number][] = TABLES,
): Promise<void> {
  for (const [table, key, kind] of tables) {
    const ids = records?.flatMap(({ head }) => (kindOf(head) === kind ? head.id : []));
    if (ids?.length === 0) continue;
    const rows = live.deleteFrom(table).where('draft_id', '=', draftId);
    await (ids ? rows.where(sql.ref(key), '=', anyOf(ids)) : rows).execute();
  }
}

async function addRows(live: Db, draft_id: string, records: HeldRecord[]) {
  async function insert(table: keyof Tables, rows: object[]) {
    for (const batch of inBatches(
      rows.map((row) => ({ draft_id, ...row })),
      ROWS_AT_ONCE,
    )) {
      await live
        .insertInto(table)
        .values(batch as never)
        .execute();
    }
  }
  const positionOf = (id: string) => sql<number>`coalesce(
    (select position from assets where id = ${id}),
    (select ${sql.lit(AFTER_LIVE)} + position from draft_records
      where (draft_id, kind, id) = (${draft_id}, 'asset', ${id}))
  )`;

  const assets = records.filter(isHeldAsset).map(({ head }) => head);
  await insert(
    'draft_assets',
    assets.map((asset) => ({ ...toRow(asset), position: positionOf(asset.id) })),
  );
  await insert(
    'draft_asset_slugs',
    assets.flatMap(({ id: asset_id, product_id, slugs }) =>
      slugs.map(({ id, slug }, position) => ({ id, slug, position, asset_id, product_id })),
    ),
  );
  await insert(
    'draft_asset_links',
    assets.flatMap((asset) =>
      Object.entries(LINK_FIELDS).flatMap(([kind, field]) =>
        (asset[field] ?? []).map((child_id, position) => ({
          parent_id: asset.id,
          kind,
          child_id,
          position,
        })),
      ),
    ),
  );
  await insert(
    'draft_media_uses',
    assets.flatMap((asset) =>
      mediaUsedBy(asset).map((media_id) => ({ asset_id: asset.id, media_id })),
    ),
  );
  await insert(
    'draft_themes',
    records.filter(isHeldTheme).map(({ head: { tokens, extras, ...theme } }) => ({
      ...theme,
      json_data: JSON.stringify({ ...extras, tokens }),
    })),
  );
}
