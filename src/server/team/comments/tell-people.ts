// Who is mentioned in a comment, and how they hear of it.
import { type SqlBool, sql } from 'kysely';
import type { Person } from '../../../api/operations/access.ts';
import { findMentions } from '../../../model/content/mentions.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import type { Context } from '../../http/handler.ts';
import { toNews } from '../news.ts';
import { toPerson } from '../staff.ts';
import type { CommentRow } from './read-comments.ts';

export type CommentContext = Pick<Context<'createComment'>, 'db' | 'live' | 'user' | 'announce'>;

/** Keeps the mentions in step with a comment's words. Only those who are new in them are told. */
export async function storeMentions(context: CommentContext, row: CommentRow) {
  const { db, user } = context;
  const staff = row.note.includes('@') ? await db.selectFrom('staff').selectAll().execute() : [];
  const named = new Set(findMentions(row.note, staff).flatMap(({ people }) => people));
  await db
    .deleteFrom('comment_mentions')
    .where('comment_id', '=', row.id)
    .where((each) => each.not(each('user_id', '=', anyOf([...named].map(({ id }) => id)))))
    .execute();
  if (named.size === 0) return;

  const added = await db
    .insertInto('comment_mentions')
    .values(
      [...named].map(({ id, full_name }) => ({
        comment_id: row.id,
        user_id: id,
        user_name: full_name,
        is_seen: id === user.id,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .execute();
  await announceTo(context, added.map(toPerson), 'mentioned', row);
}

/** Takes a conversation's mentions off Home: one person's or, without an id, everyone's. */
export async function markSeen(db: Db, conversationId: string, userId?: string) {
  await db
    .updateTable('comment_mentions')
    .set({ is_seen: true })
    .where(
      sql<SqlBool>`comment_id in (
        select id from comments where id = ${conversationId} or reply_to = ${conversationId}
      )`,
    )
    .$if(userId !== undefined, (query) => query.where('user_id', '=', userId ?? ''))
    .execute();
}

/** Nobody is told of what they have done themselves. */
export async function announceTo(
  { db, live, user, announce }: CommentContext,
  named: Person[],
  action: 'mentioned' | 'assigned',
  { asset_id: id, note }: CommentRow,
) {
  const people = named.filter((person) => person.id !== user.id);
  if (people.length === 0) return;
  const columns = ['title', 'product_id'] as const;
  const page =
    (await db.selectFrom('assets').select(columns).where('id', '=', id).executeTakeFirst()) ??
    (await live.selectFrom('draft_assets').select(columns).where('id', '=', id).executeTakeFirst());
  if (!page) return;
  const subject = { kind: 'page', id, title: page.title } as const;
  announce(await toNews(db, page.product_id, { action, actor: user, people, subject, note }));
}
