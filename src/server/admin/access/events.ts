import type { Selectable } from 'kysely';
import type { AccessEvent, Person } from '../../../api/operations/access.ts';
import type { Tables } from '../../db/tables.ts';
import type { Context } from '../../http/handler.ts';

export type AccessContext = Pick<Context<'requestAccess'>, 'db' | 'user' | 'announce'>;

type NewEvent = Pick<AccessEvent, 'action' | 'note'> & {
  user: Person;
  tool_title?: string;
  permission?: string;
};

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
    .executeTakeFirstOrThrow();
  context.announce(toEvent(row));
}

export function toEvent(row: Selectable<Tables['access_events']>): AccessEvent {
  const { id, action, tool_title, permission, note } = row;
  return {
    id,
    action,
    actor: { id: row.actor_id, full_name: row.actor_name },
    user: { id: row.user_id, full_name: row.user_name },
    tool_title,
    permission,
    note,
    date: row.create_date.toISOString(),
  };
}
