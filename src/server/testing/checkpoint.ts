import { sql } from 'kysely';
import { listTables } from './all-rows.ts';

/** Remembers every row, and returns a function that puts them back. Far quicker than a new database. */
export async function checkpoint(db) {
  const tables = await listTables(db);
  const each = (statement) => tables.map(statement).join('\n');

  await sql
    .raw(`create schema kept; ${each((table) => `create table kept.${table} as table ${table};`)}`)
    .execute(db);

  const restore = sql.raw(`
    set local session_replication_role = replica;
    ${each((table) => `delete from ${table}; insert into ${table} table kept.${table};`)}
  `);
  return () => db.transaction().execute((trx) => restore.execute(trx));
}
