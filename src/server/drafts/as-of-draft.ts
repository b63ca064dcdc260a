// Every query reads the app as of a draft unchanged, once each table of content is shadowed by a CTE
// of the same name.
import { CompiledQuery, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { ASSET_COLUMNS } from '../content/assets/asset-row.ts';
import type { Db, Tables } from '../db/tables.ts';

/** The rows of a draft's records, in place of their live rows. `key` is the column that names the record. */
function shadow(table: string, columns: string, key: string, records: string) {
  // With the conditions inside the two branches, the planner could not use the tables' indexes.
  // `offset 0` spares it a second plan, which would read all of the draft's ids.
  return (draft: string) => `${table} as not materialized (
    select ${columns} from (
      select draft_id, ${columns} from draft_${table} union all select null, ${columns} from ${table}
    ) as both_sides
    where draft_id = ${draft} or (draft_id is null and not exists (
      select from ${records} as held
      where held.draft_id = ${draft} and held.id = both_sides.${key} offset 0
    ))
  )`;
}

/** A CTE hides its table from those after it, so the first two still see the live links and slugs. */
const SHADOWS = {
  loose_assets: (draft: string) => `loose_assets as not materialized (
    select id from loose_assets
    union all select id from draft_assets where draft_id = ${draft}
    union all select child_id from asset_links
    where parent_id in (select id from draft_assets where draft_id = ${draft})
  )`,
  former_slugs: (draft: string) => `former_slugs as not materialized (
    select product_id, slug, slug_id from former_slugs
    union all
    select live.product_id, live.slug, live.id
    from asset_slugs as live join draft_asset_slugs as renamed using (id)
    where renamed.draft_id = ${draft} and renamed.slug <> live.slug
  )`,
  assets: shadow('assets', ASSET_COLUMNS.join(', '), 'id', 'draft_assets'),
  asset_links: shadow(
    'asset_links',
    'parent_id, child_id, kind, position',
    'parent_id',
    'draft_assets',
  ),
  asset_slugs: shadow(
    'asset_slugs',
    'id, position, asset_id, product_id, slug',
    'asset_id',
    'draft_assets',
  ),
  media_uses: shadow('media_uses', 'asset_id, media_id', 'asset_id', 'draft_assets'),
  passages: shadow(
    'passages',
    'asset_id, node_id, component, path, within, kind, text, loose, target',
    'asset_id',
    'draft_assets',
  ),
  themes: shadow(
    'themes',
    'id, product_id, version, name, type_id, json_data',
    'id',
    'draft_themes',
  ),
};

function shadowed(text: string, parameters: readonly unknown[], draftId: string): CompiledQuery {
  const [, verb] = /^\s*(select|with)\b/.exec(text) ?? [];
  const tables = Object.entries(SHADOWS).filter(([table]) => verb && text.includes(table));
  if (tables.length === 0) return CompiledQuery.raw(text, [...parameters]);

  const shadows = tables.map(([, define]) => define(`$${parameters.length + 1}::text`));
  // A query has one `with`, and in a recursive one each shadow would refer to itself.
  const query = verb === 'with' ? `select * from (${text}) as query` : text;
  return CompiledQuery.raw(`with ${shadows.join(', ')} ${query}`, [...parameters, draftId]);
}

/** The same transaction, in which reads see the app as the draft has it. They lock none of its rows. */
export function asOfDraft(trx: Db, draftId: string): Db {
  const client = {
    query: (text: string, parameters: readonly unknown[]) =>
      trx.executeQuery(shadowed(text, parameters, draftId)),
    release() {},
  } as unknown as PostgresPoolClient;
  const pool = { connect: async () => client, end: async () => {} };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
