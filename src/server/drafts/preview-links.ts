import { createHash, randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import { ApiError } from '../../api/index.ts';
import { newId } from '../../model/index.ts';
import type { Db, Tables } from '../db/tables.ts';
import type { Handlers } from '../http/handler.ts';
import { toPerson } from '../team/staff.ts';
import { lockToWrite } from './access.ts';
import { NOW, requireFuture } from './read-drafts.ts';

const TOKEN_BYTES = 24;

/** Only this is stored, so that neither the database nor an export gives a working link away. */
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

export const previewLinkHandlers = {
  async createPreviewLink({ id, expires_at }, { db, user }) {
    await lockToWrite(db, id, user);
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    const row = await db
      .insertInto('preview_links')
      .values({
        id: newId(),
        draft_id: id,
        token_hash: hashOf(token),
        expires_at: requireFuture('expires_at', expires_at),
        user_id: user.id,
        user_name: user.full_name,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { token, preview_link: toPreviewLink(row) };
  },

  async revokePreviewLink({ id, link }, { db, user }) {
    await lockToWrite(db, id, user);
    await db
      .deleteFrom('preview_links')
      .where((row) => row.and({ id: link, draft_id: id }))
      .execute();
    return {};
  },
} satisfies Partial<Handlers>;

const toPreviewLink = (row: Selectable<Tables['preview_links']>) => ({
  id: row.id,
  user: toPerson(row),
  expires_at: row.expires_at.toISOString(),
  create_date: row.create_date.toISOString(),
});

/** The draft's links that have not expired, the newest first. */
export async function listPreviewLinks(db: Db, draftId: string) {
  const rows = await db
    .selectFrom('preview_links')
    .selectAll()
    .where('draft_id', '=', draftId)
    .where('expires_at', '>', NOW)
    .orderBy('create_date', 'desc')
    .execute();
  return rows.map(toPreviewLink);
}

/** The link that has this token, if it still works. A refusal says nothing of the draft. */
export async function requirePreviewLink(db: Db, token: string) {
  const link = await db
    .selectFrom('preview_links')
    .innerJoin('drafts', 'drafts.id', 'draft_id')
    .select((row) => [
      'draft_id',
      'product_id',
      'outcome',
      'expires_at',
      row('expires_at', '<=', NOW).as('isExpired'),
    ])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  if (!link) throw new ApiError(403, 'This preview link is not valid, or has been revoked.');
  if (link.isExpired) throw new ApiError(410, 'This preview link has expired.');
  if (link.outcome)
    throw new ApiError(410, `This preview has ended, because its draft was ${link.outcome}.`);
  return link;
}
