import { sql } from 'kysely';

export async function listTables(db) {
  const tables = sql`select tablename from pg_tables where schemaname = 'public'`;
  return (await tables.execute(db)).rows.map((row) => row.tablename).sort();
}

/** Each table's rows as text, for comparing two databases, or one at two times. */
export async function allRows(db, tables) {
  const all = {};
  await db.transaction().execute(async (trx) => {
    await sql`set local timezone = 'UTC'`.execute(trx);
    for (const table of tables) {
      const { rows } = await sql`select t::text from ${sql.table(table)} t`.execute(trx);
      all[table] = rows.map((row) => row.t).sort();
    }
  });
  return all;
}
