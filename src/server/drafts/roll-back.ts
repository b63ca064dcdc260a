import { ApiError, type User } from '../../api/index.ts';
import { toDraftTitle } from '../../model/drafts/draft-rules.ts';
import { type ContentRecord, isTheme } from '../../model/drafts/merge-records.ts';
import { DELETED_STATUS, isSection, mediaKindOf, newId } from '../../model/index.ts';
import type { Db } from '../db/tables.ts';
import { catchUpDraft } from './catch-up.ts';
import { type HeldRecord, hold, selectHeld, takeUp, toHeld } from './held-records.ts';
import { addPeople, insertDraft } from './progress.ts';
import { type DraftRow, readDraft } from './read-drafts.ts';

/** A version that no live record has, so that the draft takes in all that has happened since. */
const BEFORE_ANY = -1;

/** The id of a draft that takes a published one back: the one that is open already, or a new one. */
export async function startRollback(live: Db, published: DraftRow, user: User): Promise<string> {
  if (published.outcome !== 'published')
    throw new ApiError(
      409,
      `"${published.title}" has not been published, so there is nothing to roll back.`,
    );
  if ((await readDraft(live, published.id)).is_rolled_back)
    throw new ApiError(409, `"${published.title}" has been rolled back already.`);
  const started = await live
    .selectFrom('drafts')
    .select('id')
    .where('rollback_of', '=', published.id)
    .where('outcome', 'is', null)
    .executeTakeFirst();
  if (started) return started.id;

  const title = toDraftTitle(`Roll back: ${published.title}`);
  const { product_id, id: rollback_of } = published;
  const { id } = await insertDraft(live, { id: newId(), product_id, title, rollback_of }, user);
  await addPeople(live, id, 'author', [user]);

  const records = await toHeld(selectHeld(live, published.id));
  const reversed = (
    await takeUp(
      live,
      records.map(({ head }) => head),
    )
  ).map((held, index) => ({
    ...held,
    base: { ...held.base, version: BEFORE_ANY },
    head: { ...stateBefore(records[index] as HeldRecord), version: BEFORE_ANY },
  }));
  await hold(live, id, reversed);
  await catchUpDraft(live, id);
  return id;
}

/** Nothing is ever destroyed. A page that was new is Deleted, and a section, a theme or an upload is left unused. */
function stateBefore({ base, head, isNew }: HeldRecord): ContentRecord {
  if (!isNew) return base;
  if (isTheme(head) || isSection(head) || mediaKindOf(head)) return head;
  return { ...head, status_id: DELETED_STATUS, slugs: [], child_ids: [], related_ids: [] };
}
