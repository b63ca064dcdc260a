import { ApiError, appsPermitted, isPermitted, type User } from '../../../api/index.ts';
import type { JsonObject } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

/** A member of staff, with the permissions that the roles in their token have in all apps. */
export type Staff = User & { role_permissions?: string[] };

type Holder = Pick<Staff, 'id' | 'role_permissions'>;

/**
 * What one user may do, and where. A list of permissions is any-of. An `app` of null stands for
 * every app, which only a grant that names no app covers.
 */
export interface Grants {
  allows(anyOf: readonly string[], app: string | null): boolean;
  /** Throws the 403 unless `allows`. */
  require(anyOf: readonly string[], app: string | null): void;
  /** The apps to which the user is limited in this, or undefined when there is no limit. */
  limitedTo(anyOf: readonly string[]): string[] | undefined;
}

export async function readGrants(db: Db, user: Holder): Promise<Grants> {
  const permissions = await readPermissions(db, user);
  // Only a refusal of someone with a limited grant names an app.
  const isLimited = Object.keys(permissions).some((name) => appsPermitted([name], permissions));
  const apps = isLimited
    ? await db.selectFrom('apps').select(['id', 'display_name']).execute()
    : [];

  return {
    allows: (anyOf, app) => isPermitted(anyOf, permissions, app),
    limitedTo: (anyOf) => appsPermitted(anyOf, permissions),
    require(anyOf, app) {
      if (isPermitted(anyOf, permissions, app)) return;
      if (!isPermitted(anyOf, permissions)) throw lacking(anyOf);
      const name = apps.find(({ id }) => id === app)?.display_name;
      throw lacking(anyOf, name ?? app ?? 'all apps');
    },
  };
}

/** Who is writing, and in which transaction. */
export interface Caller {
  db: Db;
  user: Staff;
}

export async function hasPermission({ db, user }: Caller, permission: string, app: string) {
  return (await readGrants(db, user)).allows([permission], app);
}

/** For a write in one place: throws the 403 unless the user has the permission there. */
export async function requirePermission(
  { db, user }: Caller,
  permission: string,
  app: string | null,
): Promise<void> {
  (await readGrants(db, user)).require([permission], app);
}

/** The refusal of someone without the permission. `place` is for one who has it elsewhere. */
export function lacking(anyOf: readonly string[], place?: string): ApiError {
  const where = place === undefined ? '' : ` for ${place}`;
  return new ApiError(403, `This needs the ${anyOf.join(' or ')} permission${where}.`);
}

/** A user's permission map: a key grants, and its value holds the details. */
export async function readPermissions(db: Db, user: Holder): Promise<JsonObject> {
  const rows = await db
    .selectFrom('user_permissions')
    .select(({ fn }) => [
      'permission',
      fn.min<Date>('create_date').as('first_date'),
      fn.agg<(string | null)[]>('array_agg', ['product_id']).orderBy('product_id').as('apps'),
    ])
    .where('user_id', '=', user.id)
    .groupBy('permission')
    .orderBy('permission')
    .execute();
  const byRole = (user.role_permissions ?? []).map((permission) => [permission, { by_role: true }]);
  return Object.fromEntries([
    ...rows.map(({ permission, first_date, apps }) => [
      permission,
      {
        granted_date: first_date.toISOString(),
        ...(apps.every((app) => app !== null) && { only_in_apps: apps }),
      },
    ]),
    ...byRole,
  ]);
}

/** Gives a user permissions, in one app or in all. Those that the user has already stay as they are. */
export async function grant(
  db: Db,
  user_id: string,
  permissions: string[],
  product_id: string | null = null,
): Promise<void> {
  await db
    .insertInto('user_permissions')
    .values(permissions.map((permission) => ({ user_id, permission, product_id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
