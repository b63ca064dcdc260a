import { type Selectable, sql } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import type { AccessRequest, NamedApp } from '../../../api/operations/access.ts';
import {
  APPROVAL_RULES,
  MANAGE_ACCESS,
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
import { toPerson } from '../../team/staff.ts';
import { requireApp } from '../products/require-app.ts';
import { grant, readGrants, requirePermission } from '../users/permissions.ts';
import { type AccessContext, appColumn, managedBy, recordEvent } from './events.ts';

type Row = Selectable<Tables['access_requests']> & { app: NamedApp | null };

const selectRequests = (db: Db) => db.selectFrom('access_requests').selectAll().select(appColumn);

const now = sql<Date>`now()`;

/** Changes of access happen one at a time, so each sees what the one before it did. */
export const lockAccess = (db: Db) => lockByName(db, 'access');

/** The columns that say who decided, when and why. */
export function decisionBy(decider_name: string, status: Row['status'], note: string) {
  return { status, decider_name, decision_date: now, decision_note: note };
}

export const requestHandlers = {
  async requestAccess({ tool, app: product_id = null, message = '' }, context) {
    const { db, user } = context;
    refuseProblems(checkRecord(REQUEST_RULES, { message }));
    if (product_id) await requireApp(db, product_id, (problem) => invalidField('app', problem));
    await lockAccess(db);
    if ((await readGrants(db, user)).allows(tool.permissions, product_id)) {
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
      .values({ id: newId(), user_id: user.id, tool_id: tool.id, product_id, ...asked })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'tool_id', 'product_id']).doUpdateSet(asked),
      )
      .returningAll()
      .returning(appColumn)
      .executeTakeFirstOrThrow();
    const { tool_title, message: note } = asked;
    await recordEvent(context, { action: 'requested', user, product_id, tool_title, note });
    return { request: toRequest(row) };
  },

  async listOwnAccessRequests(input, { db, user }) {
    const own = selectRequests(db).where('user_id', '=', user.id);
    const ordered = own.orderBy('request_date', 'desc').orderBy('position', 'desc');
    const { results, pagination } = await readPaged(ordered, input);
    return { results: results.map(toRequest), pagination };
  },

  async listAccessRequests(input, context) {
    const pending = selectRequests(context.db)
      .where('status', '=', 'pending')
      .where(await managedBy(context));
    const { results, pagination } = await readPaged(pending.orderBy('position'), input);
    return { results: results.map(toRequest), pagination };
  },

  async approveAccess({ id, permission, note }, context) {
    const { db } = context;
    refuseProblems(checkRecord(APPROVAL_RULES, { note }));
    const request = await requirePending(context, id);
    const { user_id, permissions, product_id } = request;
    if (user_id === context.user.id) {
      throw new ApiError(403, 'Nobody approves their own request. Ask another administrator.');
    }
    if (!permissions.includes(permission)) {
      throw invalidField('permission', `This request is for ${permissions.join(' or ')}.`);
    }

    await grant(db, user_id, [permission], product_id);
    // The permission answers the user's other requests for it too, as far as it reaches.
    const others = await selectRequests(db)
      .$if(product_id !== null, (query) => query.where('product_id', '=', product_id))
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
    const request = await requirePending(context, id);
    return { request: await decide(context, request, 'denied', tidyText(note)) };
  },
} satisfies Partial<Handlers>;

/** The request, if it is still open and the caller's to decide. */
async function requirePending(context: AccessContext, id: string): Promise<Row> {
  const { db } = context;
  await lockAccess(db);
  const row = await selectRequests(db).where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError(404, `There is no access request with the id "${id}".`);
  await requirePermission(context, MANAGE_ACCESS, row.product_id);
  if (row.status === 'pending') return row;
  throw new ApiError(409, `${row.decider_name} has ${row.status} this request already.`);
}

async function decide(
  context: AccessContext,
  { id, tool_title, product_id }: Row,
  action: 'approved' | 'denied',
  note: string,
  permission?: string,
): Promise<AccessRequest> {
  const row = await context.db
    .updateTable('access_requests')
    .set({ ...decisionBy(context.user.full_name, action, note), permission })
    .where('id', '=', id)
    .returningAll()
    .returning(appColumn)
    .executeTakeFirstOrThrow();
  const request = toRequest(row);
  const { user } = request;
  await recordEvent(context, { action, user, product_id, tool_title, permission, note });
  return request;
}

function toRequest(row: Row): AccessRequest {
  const { id, app, message, status, permissions, permission, decision_date } = row;
  return {
    id,
    user: toPerson(row),
    tool: { id: row.tool_id, title: row.tool_title, permissions },
    app,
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
