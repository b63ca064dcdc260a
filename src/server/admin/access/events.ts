import { type Selectable, sql } from 'kysely';
import type { AccessEvent, NamedApp, Person } from '../../../api/operations/access.ts';
import { MANAGE_ACCESS } from '../../../model/content/access-rules.ts';
import { anyOf } from '../../db/matching.ts';
import type { Tables } from '../../db/tables.ts';
import type { Context } from '../../http/handler.ts';
import { toPerson } from '../../team/staff.ts';
import { readGrants } from '../users/permissions.ts';

export type AccessContext = Pick<Context<'requestAccess'>, 'db' | 'user' | 'announce'>;

type NewEvent = Pick<AccessEvent, 'action' | 'note'> & {
  user: Person;
  product_id: string | null;
  tool_title?: string;
  permission?: string;
};

/** The app of a grant, a request or an event, as a column. It is null for one about all apps. */
export const appColumn = sql<NamedApp | null>`(
  select json_build_object('id', apps.id, 'display_name', apps.display_name)
  from apps where apps.id = product_id
)`.as('app');

/** The condition that a grant, a request or an event is the caller's to see and decide. */
export async function managedBy({ db, user }: AccessContext) {
  const apps = (await readGrants(db, user)).limitedTo([MANAGE_ACCESS]);
  return apps ? sql<boolean>`product_id = ${anyOf(apps)}` : sql<boolean>`true`;
}

/** Adds what the caller has done to the record, and has it announced once it is stored. */
export async function recordEvent(context: AccessContext, { user, ...event }: NewEvent) {
  const row = await context.db
    .insertInto('access_events')
    .values({
      ...event,
      actor_id: context.user.id,
      actor_name: context.user.full_name,
      user_id: user.id,
      user_name: user.full_name,
    })
    .returningAll()
    .returning(appColumn)
    .executeTakeFirstOrThrow();
  context.announce(toEvent(row));
}

export function toEvent(
  row: Selectable<Tables['access_events']> & { app: NamedApp | null },
): AccessEvent {
  const { id, action, app, tool_title, permission, note } = row;
  return {
    id,
    action,
    actor: { id: row.actor_id, full_name: row.actor_name },
    user: toPerson(row),
    app,
    tool_title,
    permission,
    note,
    date: row.create_date.toISOString(),
  };
}
