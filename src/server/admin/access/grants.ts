import { sql } from 'kysely';
import { ApiError, type User } from '../../../api/index.ts';
import { MANAGE_ACCESS, REFUSAL_RULES } from '../../../model/content/access-rules.ts';
import { checkRecord, tidyText } from '../../../model/content/record-rules.ts';
import { wordPatterns } from '../../db/matching.ts';
import { readPaged } from '../../db/read-paged.ts';
import type { Db } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { refuseProblems } from '../../http/refuse-problems.ts';
import { recordEvent } from './events.ts';
import { decisionBy, lockAccess } from './requests.ts';

/** Names come with tokens, so only the caller and those who have asked for access have one here. */
const holderName = (caller: User) => sql<string>`coalesce(
  case when user_permissions.user_id = ${caller.id} then ${caller.full_name} end,
  (select user_name from access_requests request
    where request.user_id = user_permissions.user_id order by request_date desc limit 1),
  user_permissions.user_id
)`;

export const grantHandlers = {
  async listGrants({ text = '', page }, { db, user }) {
    const words = sql`concat_ws(' ', user_id, ${holderName(user)}, permission)`;
    const grants = db
      .selectFrom('user_permissions')
      .select(['user_id', 'permission', 'create_date', holderName(user).as('full_name')])
      .where(sql<boolean>`${words} ilike all(${wordPatterns(text)}::text[])`)
      .orderBy('user_id')
      .orderBy('permission');
    const { results, pagination } = await readPaged(grants, { page });
    return {
      results: results.map(({ user_id, full_name, permission, create_date }) => ({
        user: { id: user_id, full_name },
        permission,
        granted_date: create_date.toISOString(),
      })),
      pagination,
    };
  },

  async revokeAccess({ user_id, permission, note }, context) {
    const { db } = context;
    refuseProblems(checkRecord(REFUSAL_RULES, { note }));
    await lockAccess(db);
    const grant = await db
      .deleteFrom('user_permissions')
      .where('user_id', '=', user_id)
      .where('permission', '=', permission)
      .returning(holderName(context.user).as('full_name'))
      .executeTakeFirst();
    if (!grant) throw new ApiError(404, `"${user_id}" does not have ${permission}.`);
    if (permission === MANAGE_ACCESS) await requireAManager(db);

    const reason = tidyText(note);
    await db
      .updateTable('access_requests')
      .set(decisionBy(context, 'revoked', reason))
      .where('user_id', '=', user_id)
      .where('permission', '=', permission)
      .where('status', '=', 'approved')
      .execute();
    const user = { id: user_id, full_name: grant.full_name };
    await recordEvent(context, { action: 'revoked', user, permission, note: reason });
    return {};
  },
} satisfies Partial<Handlers>;

async function requireAManager(db: Db) {
  const manager = await db
    .selectFrom('user_permissions')
    .select('user_id')
    .where('permission', '=', MANAGE_ACCESS)
    .executeTakeFirst();
  if (manager) return;
  throw new ApiError(409, `Nobody else has ${MANAGE_ACCESS}, so no request could be approved.`);
}
