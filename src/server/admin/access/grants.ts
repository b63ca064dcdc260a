import { sql } from 'kysely';
import { ApiError, type User } from '../../../api/index.ts';
import { PERMISSION_TITLES } from '../../../api/permission-titles.ts';
import { MANAGE_ACCESS, REFUSAL_RULES } from '../../../model/content/access-rules.ts';
import { checkRecord, tidyText } from '../../../model/content/record-rules.ts';
import { wordPatterns } from '../../db/matching.ts';
import { readPaged } from '../../db/read-paged.ts';
import type { Db } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { refuseProblems } from '../../http/refuse-problems.ts';
import { readGrants } from '../users/permissions.ts';
import { appColumn, managedBy, recordEvent } from './events.ts';
import { decisionBy, lockAccess } from './requests.ts';

/** Names come with tokens, so only the caller and those who have asked for access have one here. */
const holderName = (caller: User) => sql<string>`coalesce(
  case when user_permissions.user_id = ${caller.id} then ${caller.full_name} end,
  (select user_name from access_requests request
    where request.user_id = user_permissions.user_id order by request_date desc limit 1),
  user_permissions.user_id
)`;

export const grantHandlers = {
  async listGrants({ text = '', page }, context) {
    const { db, user } = context;
    const appName = sql`(select display_name from apps where apps.id = product_id)`;
    const title = sql`${JSON.stringify(PERMISSION_TITLES)}::text::jsonb ->> permission`;
    const words = sql`concat_ws(' ', user_id, ${holderName(user)}, permission, ${title}, ${appName})`;
    const grants = db
      .selectFrom('user_permissions')
      .select(['user_id', 'permission', 'create_date', holderName(user).as('full_name'), appColumn])
      .where(await managedBy(context))
      .where(sql<boolean>`${words} ilike all(${wordPatterns(text)}::text[])`)
      .orderBy('user_id')
      .orderBy('permission')
      .orderBy('product_id');
    const { results, pagination } = await readPaged(grants, { page });
    return {
      results: results.map(({ user_id, full_name, permission, app, create_date }) => ({
        user: { id: user_id, full_name },
        permission,
        app,
        granted_date: create_date.toISOString(),
      })),
      pagination,
    };
  },

  async revokeAccess({ user_id, permission, app, note }, context) {
    const { db } = context;
    refuseProblems(checkRecord(REFUSAL_RULES, { note }));
    await lockAccess(db);
    const caller = await readGrants(db, context.user);
    const isManaged = await managedBy(context);
    if (app !== undefined) caller.require([MANAGE_ACCESS], app);

    // With no app named, the user is to lose it wherever the caller manages. A grant for all apps
    // would defeat that, so it is taken too, and the check below refuses a manager of only some.
    const isMeant =
      app === undefined
        ? sql<boolean>`(product_id is null or ${isManaged})`
        : sql<boolean>`product_id is not distinct from ${app}`;
    const revoked = await db
      .deleteFrom('user_permissions')
      .where('user_id', '=', user_id)
      .where('permission', '=', permission)
      .where(isMeant)
      .returning(['product_id', holderName(context.user).as('full_name')])
      .execute();
    if (revoked.length === 0) {
      const where = app === undefined ? '' : app === null ? ' for all apps' : ' for that app alone';
      throw new ApiError(404, `"${user_id}" does not have ${permission}${where}.`);
    }

    const reason = tidyText(note);
    const managesByRole = context.user.role_permissions?.includes(MANAGE_ACCESS);
    for (const { product_id, full_name } of revoked) {
      caller.require([MANAGE_ACCESS], product_id);
      if (permission === MANAGE_ACCESS && !managesByRole) await requireAManager(db, product_id);
      const user = { id: user_id, full_name };
      await recordEvent(context, { action: 'revoked', user, product_id, permission, note: reason });
    }
    await markRevoked(db, user_id, permission, { by: context.user.full_name, reason })
      .where(isManaged)
      .execute();
    return {};
  },
} satisfies Partial<Handlers>;

/** The update of a user's approved requests for a permission that no grant answers any longer. */
export function markRevoked(
  db: Db,
  user_id: string,
  permission: string,
  { by, reason }: { by: string; reason: string },
) {
  return db
    .updateTable('access_requests')
    .set(decisionBy(by, 'revoked', reason))
    .where('user_id', '=', user_id)
    .where('permission', '=', permission)
    .where('status', '=', 'approved')
    .where(sql<boolean>`not exists (
      select from user_permissions held
      where (held.user_id, held.permission) = (${user_id}, ${permission})
        and (held.product_id is null or held.product_id = access_requests.product_id)
    )`);
}

/** Someone must be left who can decide the requests about `app`, or with null those about all apps. */
async function requireAManager(db: Db, app: string | null) {
  const managed = await db
    .selectFrom('user_permissions')
    .select('product_id')
    .distinct()
    .where('permission', '=', MANAGE_ACCESS)
    .execute();
  if (managed.some(({ product_id }) => product_id === null || product_id === app)) return;
  const where = app === null ? 'all apps' : 'that app';
  throw new ApiError(
    409,
    managed.length === 0
      ? `Nobody else has ${MANAGE_ACCESS}, so no request could be approved.`
      : `Nobody else has ${MANAGE_ACCESS} for ${where}, so some requests could not be approved.`,
  );
}
