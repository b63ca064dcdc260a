import type { Selectable } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import type { Comment } from '../../../api/operations/comments.ts';
import { findNoteFault } from '../../../model/content/comment-rules.ts';
import { tidyText } from '../../../model/content/record-rules.ts';
import { requireAsset } from '../../content/assets/read-assets.ts';
import { MAX_PER_PAGE, readPaged } from '../../db/read-paged.ts';
import type { Tables } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';

export const commentHandlers = {
  async listComments({ id, page }, { db }) {
    await requireAsset(db, id);
    const comments = db
      .selectFrom('comments')
      .selectAll()
      .where('asset_id', '=', id)
      .orderBy('is_completed')
      .orderBy('position', 'desc');
    const { results, pagination } = await readPaged(comments, { page, per_page: MAX_PER_PAGE });
    return { results: results.map(toComment), pagination };
  },

  async createComment({ id, comment_id, note, pin }, { db, user }) {
    const fault = findNoteFault(note);
    if (fault) throw new ApiError(400, fault);
    await requireAsset(db, id);

    const content = {
      note: tidyText(note),
      pin_section: pin?.section ?? null,
      pin_node: pin?.node ?? null,
      pin_label: pin?.label ?? null,
    };
    // Sent again after a lost reply, perhaps reworded meanwhile, it is still its author's one comment.
    const row = await db
      .insertInto('comments')
      .values({
        id: comment_id,
        asset_id: id,
        user_id: user.id,
        user_name: user.full_name,
        ...content,
      })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(content)
          .where('comments.user_id', '=', user.id)
          .where('comments.asset_id', '=', id),
      )
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new ApiError(409, `The id "${comment_id}" is another comment's.`);
    return { comment: toComment(row) };
  },

  async setCommentStatus({ id, is_completed }, { db }) {
    const row = await db
      .updateTable('comments')
      .set({ is_completed })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new ApiError(404, `There is no comment with the id "${id}".`);
    return { comment: toComment(row) };
  },
} satisfies Partial<Handlers>;

function toComment(row: Selectable<Tables['comments']>): Comment {
  const {
    id,
    note,
    is_completed,
    user_name: full_name,
    pin_section: section,
    pin_node: node,
  } = row;
  return {
    id,
    note,
    is_completed,
    created: {
      datetime: row.create_date.toISOString(),
      full_name,
      last_name: full_name.trim().split(/\s+/).at(-1) ?? '',
    },
    pin: section && node ? { section, node, label: row.pin_label ?? '' } : null,
  };
}
