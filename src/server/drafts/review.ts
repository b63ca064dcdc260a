import { ApiError, type User } from '../../api/index.ts';
import type { Person } from '../../api/operations/access.ts';
import { hasPermission } from '../admin/users/permissions.ts';
import { requiresReview } from '../content/commit/live.ts';
import { wordPatterns } from '../db/matching.ts';
import { readPaged } from '../db/read-paged.ts';
import type { Db } from '../db/tables.ts';
import type { Handlers } from '../http/handler.ts';
import { invalidField } from '../http/refuse-problems.ts';
import { draftNews } from '../team/news.ts';
import { findPeople } from '../team/staff.ts';
import { lockToWrite } from './access.ts';
import { lockDraft } from './catch-up.ts';
import { addPeople, logEvent, UNSCHEDULED, updateDraft } from './progress.ts';
import { type DraftRow, draftReply, readDraft, requireRevision } from './read-drafts.ts';

export const reviewHandlers = {
  listStaff({ text = '', ...page }, { db }) {
    const staff = wordPatterns(text).reduce(
      (query, pattern) => query.where('full_name', 'ilike', pattern),
      db.selectFrom('staff').selectAll(),
    );
    return readPaged(staff.orderBy('full_name').orderBy('id'), page);
  },

  async submitDraft({ id, revision, reviewers, note }, { db, user, announce }) {
    const draft = await lockToWrite(db, id, user);
    requireRevision(draft, revision);
    if (draft.publish_at)
      throw new ApiError(409, `"${draft.title}" is scheduled. Cancel that first.`);
    if (reviewers) await nameReviewers(db, draft, await findPeople(db, reviewers, 'reviewers'));
    await updateDraft(db, id, { review: 'requested' });
    await logEvent(db, id, 'submitted', user, note);
    announce(await draftNews(db, id, 'review_requested', user, note));
    return draftReply(db, id);
  },

  async approveDraft({ id, revision, note }, { db, user, announce }) {
    const draft = await lockToReview(db, id, revision, user);
    if (await findAuthorAmong(db, draft, [user]))
      throw new ApiError(403, 'You have written in this draft, so someone else has to approve it.');
    await updateDraft(db, id, { review: 'approved' });
    await logEvent(db, id, 'approved', user, note);
    announce(await draftNews(db, id, 'approved', user, note));
    return draftReply(db, id);
  },

  async requestChanges({ id, revision, note }, { db, user, announce }) {
    await lockToReview(db, id, revision, user);
    if (note.trim() === '') throw invalidField('note', 'Say what should be changed.');
    await updateDraft(db, id, { review: 'none', ...UNSCHEDULED });
    await logEvent(db, id, 'changes_requested', user, note);
    announce(await draftNews(db, id, 'changes_requested', user, note));
    return draftReply(db, id);
  },
} satisfies Partial<Handlers>;

async function lockToReview(db: Db, id: string, revision: number, user: User): Promise<DraftRow> {
  const draft = await lockDraft(db, id);
  const isNamed = (await readDraft(db, id)).reviewers.some((reviewer) => reviewer.id === user.id);
  if (!isNamed && !(await hasPermission({ db, user }, 'content.publish', draft.product_id)))
    throw new ApiError(
      403,
      'Only a named reviewer, or someone with the content.publish permission, can review this draft.',
    );
  requireRevision(draft, revision);
  if (draft.review === 'none')
    throw new ApiError(409, `"${draft.title}" has not been submitted for review.`);
  return draft;
}

/** One of the people who may not approve the draft, since the app requires review and they wrote in it. */
async function findAuthorAmong(db: Db, draft: DraftRow, people: Person[]) {
  if (!(await requiresReview(db, draft.product_id))) return undefined;
  const { authors } = await readDraft(db, draft.id);
  return people.find(({ id }) => authors.some((author) => author.id === id));
}

async function nameReviewers(db: Db, draft: DraftRow, reviewers: Person[]) {
  const author = await findAuthorAmong(db, draft, reviewers);
  if (author)
    throw invalidField(
      'reviewers',
      `${author.full_name} has written in this draft, and so cannot review it.`,
    );
  await db
    .deleteFrom('draft_people')
    .where((row) => row.and({ draft_id: draft.id, role: 'reviewer' }))
    .execute();
  await addPeople(db, draft.id, 'reviewer', reviewers);
}
