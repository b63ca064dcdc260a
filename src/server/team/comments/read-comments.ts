import type { Selectable } from 'kysely';
import { ApiError, type User } from '../../../api/index.ts';
import type { Comment, Message, Pin } from '../../../api/operations/comments.ts';
import { type Asset, isSection } from '../../../model/index.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db, Tables } from '../../db/tables.ts';
import { findAudience } from '../../delivery/audience.ts';
import { findLevels } from '../../delivery/pages/find-levels.ts';
import { toPerson } from '../staff.ts';

export type CommentRow = Selectable<Tables['comments']>;

/** A comment or a reply, held against other writers, or a 404. */
export function lockComment(db: Db, id: string): Promise<CommentRow> {
  return db
    .selectFrom('comments')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new ApiError(404, `There is no comment with the id "${id}".`));
}

/** The first comment of the conversation that this one is in. */
export async function lockConversation(db: Db, id: string): Promise<CommentRow> {
  const row = await lockComment(db, id);
  return row.reply_to ? lockComment(db, row.reply_to) : row;
}

/** The ids of the sections at an asset's address: its own, and those of the pages that stand around it. */
export async function findSectionsShown(db: Db, asset: Asset, user: User): Promise<string[]> {
  if (isSection(asset)) return [];
  const { levels } = await findLevels(db, await findAudience(db, asset.product_id, user), {
    asset,
    routeSubtype: undefined,
    landingId: undefined,
    template: undefined,
    subtypeId: undefined,
  });
  return Object.values(levels).flatMap((page) => page?.section_ids ?? []);
}

/** The conversations that start with these rows. One that is not from `assetId` says where it is from. */
export async function toComments(db: Db, rows: CommentRow[], assetId?: string): Promise<Comment[]> {
  if (rows.length === 0) return [];
  const replies = await db
    .selectFrom('comments')
    .selectAll()
    .where('reply_to', '=', anyOf(rows.map(({ id }) => id)))
    .orderBy('position')
    .execute();
  const mentions = await db
    .selectFrom('comment_mentions')
    .selectAll()
    .where('comment_id', '=', anyOf([...rows, ...replies].map(({ id }) => id)))
    .orderBy('user_id')
    .execute();
  const otherIds = rows.flatMap(({ asset_id }) =>
    assetId && asset_id !== assetId ? asset_id : [],
  );
  const others = await db
    .selectFrom('assets')
    .select(['id', 'title'])
    .where('id', '=', anyOf(otherIds))
    .execute();

  const toMessage = ({ id, note, user_id, user_name, ...row }: CommentRow): Message => ({
    id,
    note,
    created: {
      datetime: row.create_date.toISOString(),
      full_name: user_name,
      last_name: user_name.trim().split(/\s+/).at(-1) ?? '',
      user_id,
    },
    edit_date: row.edit_date?.toISOString() ?? null,
    mentions: mentions.filter(({ comment_id }) => comment_id === id).map(toPerson),
  });

  return rows.map((row) => {
    const { assignee_id, assignee_name } = row;
    return {
      ...toMessage(row),
      is_completed: row.is_completed,
      pin: pinOf(row),
      assignee: assignee_id ? { id: assignee_id, full_name: assignee_name ?? '' } : null,
      replies: replies.filter(({ reply_to }) => reply_to === row.id).map(toMessage),
      written_on: others.find(({ id }) => id === row.asset_id),
    };
  });
}

export function pinOf(row: Pick<CommentRow, 'pin_section' | 'pin_node' | 'pin_label'>): Pin | null {
  const { pin_section: section, pin_node: node } = row;
  return section && node ? { section, node, label: row.pin_label ?? '' } : null;
}
