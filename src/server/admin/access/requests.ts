import { type Selectable, sql } from 'kysely';
import { ApiError, isPermitted } from '../../../api/index.ts';
import type { AccessRequest } from '../../../api/operations/access.ts';
import {
  APPROVAL_RULES,
  REFUSAL_RULES,
  REQUEST_RULES,
} from '../../../model/content/access-rules.ts';
import { checkRecord, tidyText } from '../../../model/content/record-rules.ts';
import { newId } from '../../../model/index.ts';
import { lockByName } from '../../db/lock.ts';
import { readPaged } from '../../db/read-paged.ts';
import type { Db, Tables } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { grant, readPermissions } from '../users/permissions.ts';
import { type AccessContext, recordEvent } from './events.ts';

type Row = Selectable<Tables['access_requests']>;

const now = sql<Date>`now()`;

/** Changes of access happen one at a time, so each sees what the one before it did. */
export const lockAccess = (db: Db) => lockByName(db, 'access');

/** The columns that say who decided, when and why. */
export function decisionBy({ user }: AccessContext, status: Row['status'], note: string) {
  return { status, decider_name: user.full_name, decision_date: now, decision_note: note };
}

export const requestHandlers = {
  async requestAccess({ tool, message = '' }, context) {
    const { db, user } = context;
    refuseProblems(checkRecord(REQUEST_RULES, { message }));
    await lockAccess(db);
    if (isPermitted(tool.permissions, await readPermissions(db, user.id))) {
      throw new ApiError(409, `You have access to ${tool.title} already.`);
    }

    const asked = {
      user_name: user.full_name,
      tool_title: tool.title,
      permissions: [...new Set(tool.permissions)],
      message: tidyText(message),
      status: 'pending' as const,
      request_date: now,
      decider_name: null,
      decision_date: null,
      decision_note: null,
      permission: null,
    };
    const row = await db
      .insertInto('access_requests')
      .values({ id: newId(), user_id: user.id, tool_id: tool.id, ...asked })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'tool_id', 'product_id']).doUpdateSet(asked),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    const note = asked.message;
    await recordEvent(context, { action: 'requested', user, tool_title: tool.title, note });
    return { request: toRequest(row) };
  },

  async listOwnAccessRequests(input, { db, user }) {
    const own = db.selectFrom('access_requests').selectAll().where('user_id', '=', user.id);
    const ordered = own.orderBy('request_date', 'desc').orderBy('position', 'desc');
    const { results, pagination } = await readPaged(ordered, input);
    return { results: results.map(toRequest), pagination };
  },

  async listAccessRequests(input, { db }) {
    const pending = db.selectFrom('access_requests').selectAll().where('status', '=', 'pending');
    const { results, pagination } = await readPaged(pending.orderBy('position'), input);
    return { results: results.map(toRequest), pagination };
  },

  async approveAccess({ id, permission, note }, context) {
    const { db } = context;
    refuseProblems(checkRecord(APPROVAL_RULES, { note }));
    const request = await requirePending(db, id);
    const { user_id, permissions } = request;
    if (user_id === context.user.id) {
      throw new ApiError(403, 'Nobody approves their own request. Ask another administrator.');
    }
    if (!permissions.includes(permission)) {
      throw invalidField('permission', `This request is for ${permissions.join(' or ')}.`);
    }

    await grant(db, user_id, [permission]);
    // The permission answers the user's other requests for it too.
    const others = await db
      .selectFrom('access_requests')
      .selectAll()
      .where('user_id', '=', user_id)
      .where('status', '=', 'pending')
      .where('id', '!=', id)
      .where(sql<boolean>`${permission} = any(permissions)`)
      .execute();
    const approve = (row: Row) => decide(context, row, 'approved', tidyText(note), permission);
    const approved = await approve(request);
    for (const other of others) await approve(other);
    return { request: approved };
  },

  async denyAccess({ id, note }, context) {
    refuseProblems(checkRecord(REFUSAL_RULES, { note }));
    const request = await requirePending(context.db, id);
    return { request: await decide(context, request, 'denied', tidyText(note)) };
  },
} satisfies Partial<Handlers>;

async function requirePending(db: Db, id: string): Promise<Row> {
  await lockAccess(db);
  const row = await db
    .selectFrom('access_requests')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new ApiError(404, `There is no access request with the id "${id}".`);
  if (row.status === 'pending') return row;
  throw new ApiError(409, `${row.decider_name} has ${row.status} this request already.`);
}

async function decide(
  context: AccessContext,
  { id, tool_title }: Row,
  action: 'approved' | 'denied',
  note: string,
  permission?: string,
): Promise<AccessRequest> {
  const row = await context.db
    .updateTable('access_requests')
    .set({ ...decisionBy(context, action, note), permission })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const request = toRequest(row);
  await recordEvent(context, { action, user: request.user, tool_title, permission, note });
  return request;
}

function toRequest(row: Row): AccessRequest {
  const { id, message, status, permissions, permission, decision_date } = row;
  return {
    id,
    user: { id: row.user_id, full_name: row.user_name },
    tool: { id: row.tool_id, title: row.tool_title, permissions },
    message,
    status,
    request_date: row.request_date.toISOString(),
    decision: decision_date && {
      by: row.decider_name ?? '',
      date: decision_date.toISOString(),
      note: row.decision_note ?? '',
      permission,
    },
  };
}
