// What waits for one person in one app. Home lists it, and the toolbar counts it.
import { type SqlBool, sql } from 'kysely';
import type { User } from '../../../api/index.ts';
import { hasPermission } from '../../admin/users/permissions.ts';
import type { Db, Tables } from '../../db/tables.ts';
import { selectDrafts } from '../../drafts/read-drafts.ts';

const hasRole = (user: User, ...roles: Tables['draft_people']['role'][]) => sql<SqlBool>`exists (
  select from draft_people
  where draft_id = drafts.id and user_id = ${user.id} and role = any(${roles}::text[])
)`;

export const selectOpenDrafts = (db: Db, app: string) =>
  selectDrafts(db).where('product_id', '=', app).where('outcome', 'is', null);

export const isOwnDraft = (user: User) => hasRole(user, 'creator', 'author');

/** A draft that names no reviewer waits for any publisher who has not written it. */
export async function awaitsReviewBy(db: Db, app: string, user: User) {
  const mayPublish = await hasPermission({ db, user }, 'content.publish', app);
  return sql<SqlBool>`review = 'requested' and (
    ${hasRole(user, 'reviewer')} or ${sql.lit(mayPublish)} and not ${isOwnDraft(user)}
      and not exists (select from draft_people where draft_id = drafts.id and role = 'reviewer')
  )`;
}

/** Changes were asked for and have not been submitted, or its schedule has stopped. */
export const hasSetback = sql<SqlBool>`(
  select action from draft_events where draft_id = drafts.id order by id desc limit 1
) in ('changes_requested', 'stopped')`;

/**
 * Each conversation that waits for the user, as `first`, with the comment to show of it as `shown`.
 * `live` must not be as of a draft, since a page that only some other draft has counts too.
 */
export function selectConversations(live: Db, app: string, user: User) {
  const waiting = sql<{ id: string; shown_id: string; is_mentioned: boolean }>`(
    select distinct on (id) id, shown_id, is_mentioned from (
      select coalesce(reply_to, id) as id, id as shown_id, true as is_mentioned, position
      from comment_mentions as mention join comments on comments.id = mention.comment_id
      where mention.user_id = ${user.id} and not is_seen
      union all
      select id, id, false, position from comments
      where assignee_id = ${user.id} and not is_completed
    ) as reasons
    order by id, is_mentioned desc, position desc
  )`;
  const place = sql<{ draft_id: string | null }>`lateral (
    select null as draft_id from assets where id = first.asset_id and product_id = ${app}
    union all
    select draft_id from draft_assets
    where draft_id = any(array(select id from drafts where product_id = ${app} and outcome is null))
      and id = first.asset_id
    order by draft_id nulls first limit 1
  )`;
  return live
    .selectFrom(waiting.as('waiting'))
    .innerJoin('comments as first', 'first.id', 'waiting.id')
    .innerJoin('comments as shown', 'shown.id', 'waiting.shown_id')
    .innerJoin(place.as('place'), (join) => join.onTrue());
}
