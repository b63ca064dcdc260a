import { sql } from 'kysely';
import type { User } from '../../../api/index.ts';
import type { Home } from '../../../api/operations/home.ts';
import { indexAssets } from '../../../model/index.ts';
import { readAssetsInOrder } from '../../content/assets/read-assets.ts';
import { readPaged } from '../../db/read-paged.ts';
import type { Db } from '../../db/tables.ts';
import { findAudience } from '../../delivery/audience.ts';
import { asOfDraft } from '../../drafts/as-of-draft.ts';
import { toDraft } from '../../drafts/read-drafts.ts';
import type { Handlers } from '../../http/handler.ts';
import { pinOf } from '../comments/read-comments.ts';
import { toPerson } from '../staff.ts';
import { MAX_LISTED, readChanges, readDates, readRecent, toHomePage } from './pages.ts';
import {
  awaitsReviewBy,
  hasSetback,
  isOwnDraft,
  selectConversations,
  selectOpenDrafts,
} from './waiting.ts';

const COUNT = sql<number>`count(*)::int`.as('count');

export const homeHandlers = {
  async readHome(input, { db, live, user, draft }) {
    const app = (await findAudience(db, input.app, user)).app.id;
    const open = selectOpenDrafts(live, app);
    const changes = await readChanges(db, live, app, draft);
    return {
      reviews: await listDrafts(
        open.where(await awaitsReviewBy(live, app, user)).orderBy('update_date'),
      ),
      drafts: await listDrafts(
        open.where(isOwnDraft(user)).orderBy(hasSetback, 'desc').orderBy('update_date', 'desc'),
      ),
      comments: await listConversations(db, live, app, user),
      scheduled: await listDrafts(open.where('publish_at', 'is not', null).orderBy('publish_at')),
      dates: await readDates(db, app),
      recent: await readRecent(db, app, user, changes),
      changes,
    };
  },

  async countWaiting(input, { live, user }) {
    const app = (await findAudience(live, input.app, user)).app.id;
    const isToReview = await awaitsReviewBy(live, app, user);
    const drafts = await selectOpenDrafts(live, app)
      .clearSelect()
      .select(COUNT)
      .where(sql<boolean>`(${isToReview} or ${isOwnDraft(user)} and ${hasSetback})`)
      .executeTakeFirstOrThrow();
    const comments = await selectConversations(live, app, user)
      .select(COUNT)
      .executeTakeFirstOrThrow();
    return { count: drafts.count + comments.count };
  },
} satisfies Partial<Handlers>;

async function listDrafts(query: ReturnType<typeof selectOpenDrafts>) {
  const { results, pagination } = await readPaged(query.orderBy('id'), { per_page: MAX_LISTED });
  return { results: results.map(toDraft), total: pagination.total_records };
}

async function listConversations(db: Db, live: Db, app: string, user: User) {
  const { results: rows, pagination } = await readPaged(
    selectConversations(live, app, user)
      .select(['first.id', 'first.asset_id', 'first.assignee_id', 'first.is_completed'])
      .select(['first.pin_section', 'first.pin_node', 'first.pin_label'])
      .select(['shown.note', 'shown.user_id', 'shown.user_name', 'shown.create_date'])
      .select(['waiting.is_mentioned', 'place.draft_id'])
      .orderBy('shown.position', 'desc'),
    { per_page: MAX_LISTED },
  );
  const pages = indexAssets(
    await readAssetsInOrder(
      db,
      rows.map(({ asset_id }) => asset_id),
    ),
  );

  const results: Home['comments']['results'] = [];
  for (const row of rows) {
    const { id, asset_id, draft_id: draft, note, is_mentioned } = row;
    const [page] =
      draft && !pages.has(asset_id)
        ? await readAssetsInOrder(asOfDraft(live, draft), [asset_id])
        : [pages.get(asset_id)];
    if (!page) continue;
    results.push({
      id,
      is_assigned: row.assignee_id === user.id && !row.is_completed,
      is_mentioned,
      user: toPerson(row),
      note,
      date: row.create_date.toISOString(),
      pin: pinOf(row),
      page: toHomePage(page),
      draft,
    });
  }
  return { results, total: pagination.total_records };
}
