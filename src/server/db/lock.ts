import { sql } from 'kysely';
import type { Db } from './tables.ts';

/** Waits for every other transaction that holds the lock of this name, on any server, to end. */
export async function lockByName(db: Db, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(db);
}
