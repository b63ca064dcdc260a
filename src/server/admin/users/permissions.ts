import type { JsonObject } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

/** A user's permission map: a key grants, and its value holds the details. */
export async function readPermissions(db: Db, userId: string): Promise<JsonObject> {
  const rows = await db
    .selectFrom('user_permissions')
    .select(['permission', 'create_date'])
    .where('user_id', '=', userId)
    .orderBy('permission')
    .execute();
  return Object.fromEntries(
    rows.map((row) => [row.permission, { granted_date: row.create_date.toISOString() }]),
  );
}

/** Gives a user permissions. Those that the user has already stay as they are. */
export async function grant(db: Db, user_id: string, permissions: string[]): Promise<void> {
  await db
    .insertInto('user_permissions')
    .values(permissions.map((permission) => ({ user_id, permission })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
