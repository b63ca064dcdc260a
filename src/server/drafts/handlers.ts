import { ApiError } from '../../api/index.ts';
import { checkRecord, tidyText } from '../../model/content/record-rules.ts';
import { DRAFT_RULES } from '../../model/drafts/draft-rules.ts';
import { hasPermission } from '../admin/users/permissions.ts';
import { readAssetsInOrder } from '../content/assets/read-assets.ts';
import { requiresReview } from '../content/commit/live.ts';
import { idForRequest } from '../db/id-for-request.ts';
import { anyOf } from '../db/matching.ts';
import { readPaged } from '../db/read-paged.ts';
import type { Db } from '../db/tables.ts';
import { findAudience } from '../delivery/audience.ts';
import type { Handlers } from '../http/handler.ts';
import { refuseProblems } from '../http/refuse-problems.ts';
import { lockToWrite, requireWriter } from './access.ts';
import { findConflicts, resolveConflict } from './conflicts.ts';
import { changesOf, readContents } from './contents.ts';
import { type HeldRecord, isHeldAsset, isHeldTheme, readHeld } from './held-records.ts';
import { listPreviewLinks, previewLinkHandlers } from './preview-links.ts';
import { endDraft, insertDraft, updateDraft } from './progress.ts';
import { publish } from './publish.ts';
import {
  draftExists,
  draftReply,
  findDraft,
  readDraft,
  readEvents,
  requireOpen,
  requireRevision,
  selectDrafts,
  toDraft,
} from './read-drafts.ts';
import { reviewHandlers } from './review.ts';
import { startRollback } from './roll-back.ts';
import { scheduleHandlers } from './schedule.ts';
import { takeOut } from './take-out.ts';

export const draftHandlers = {
  ...reviewHandlers,
  ...scheduleHandlers,
  ...previewLinkHandlers,

  async listDrafts({ app, state, touching, ...page }, { db, user }) {
    const { id: appId } = (await findAudience(db, app, user)).app;
    let drafts = selectDrafts(db)
      .where('product_id', '=', appId)
      .where('outcome', state ? '=' : 'is', state ?? null);
    if (touching !== undefined) {
      const [asset] = await readAssetsInOrder(db, [touching]);
      const changing = db
        .selectFrom('draft_records')
        .select('draft_id')
        .where('id', '=', anyOf([touching, ...(asset?.section_ids ?? [])]))
        .where('is_changed', '=', true);
      drafts = drafts.where('id', 'in', changing);
    }
    const { results, pagination } = await readPaged(
      drafts.orderBy('update_date', 'desc').orderBy('id'),
      page,
    );
    return {
      drafts: results.map(toDraft),
      pagination,
      requires_review: await requiresReview(db, appId),
    };
  },

  async createDraft({ app, title, request_key }, { db, user }) {
    const { id: product_id } = (await findAudience(db, app, user)).app;
    await requireWriter(db, product_id, user);
    const id = await idForRequest(db, user, request_key, ['draft', product_id]);
    if (!(await draftExists(db, id)))
      await insertDraft(db, { id, product_id, title: requireTitle(title) }, user);
    return readWholeDraft(db, id);
  },

  readDraft: ({ id }, { db }) => readWholeDraft(db, id),

  async readDraftRecords({ id, ids }, { db }) {
    await findDraft(db, id);
    const held = await readHeld(db, id, ids);
    const heldIds = new Set(held.map(({ head }) => head.id));
    const others = await readAssetsInOrder(
      db,
      ids.filter((each) => !heldIds.has(each)),
    );
    const sideOf = (records: HeldRecord[], side: 'base' | 'head') => ({
      assets: [...records.filter(isHeldAsset).map((record) => record[side]), ...others],
      themes: records.filter(isHeldTheme).map((record) => record[side]),
    });
    return {
      before: sideOf(
        held.filter(({ isNew }) => !isNew),
        'base',
      ),
      after: sideOf(held, 'head'),
    };
  },

  async renameDraft({ id, title }, { db, user }) {
    await lockToWrite(db, id, user);
    await updateDraft(db, id, { title: requireTitle(title) });
    return draftReply(db, id);
  },

  async discardDraft({ id }, { db, user }) {
    const { product_id } = await lockToWrite(db, id, user);
    const { creator, authors } = await readDraft(db, id);
    const isOwn = [creator, ...authors].some((person) => person.id === user.id);
    if (!isOwn && !(await hasPermission({ db, user }, 'content.publish', product_id)))
      throw new ApiError(
        403,
        "Discarding other people's draft needs the content.publish permission.",
      );
    await endDraft(db, id, 'discarded', user);
    return draftReply(db, id);
  },

  async takeOutChange({ id, revision, change, to }, { db, user }) {
    if (to === id) throw new ApiError(422, 'The change is in that draft already.');
    // Locking in one order prevents deadlocks.
    for (const each of [id, to ?? id].sort()) await findDraft(db, each, { lock: true });
    const from = await lockToWrite(db, id, user);
    requireRevision(from, revision);
    await takeOut(
      db,
      from,
      change,
      to === undefined ? undefined : await lockToWrite(db, to, user),
      user,
    );
    return draftReply(db, id);
  },

  async resolveConflict({ id, conflict, choice }, { db, user }) {
    await resolveConflict(db, await lockToWrite(db, id, user), conflict, choice, user);
    return draftReply(db, id);
  },

  /** Sent again after a lost reply, it answers as it did the first time. */
  async publishDraft({ id, revision }, { db, target, user }) {
    const draft = await findDraft(db, id, { lock: true });
    await requireWriter(db, draft.product_id, user);
    if (draft.outcome === 'published' && draft.revision === revision) return draftReply(db, id);
    requireRevision(requireOpen(draft), revision);
    await publish(target, draft, user);
    return draftReply(db, id);
  },

  async rollBackDraft({ id }, { db, user }) {
    const draft = await findDraft(db, id, { lock: true });
    await requireWriter(db, draft.product_id, user);
    return readWholeDraft(db, await startRollback(db, draft, user));
  },
} satisfies Partial<Handlers>;

function requireTitle(title: string): string {
  refuseProblems(checkRecord(DRAFT_RULES, { title }));
  return tidyText(title);
}

async function readWholeDraft(db: Db, id: string) {
  const draft = await readDraft(db, id);
  const contents = await readContents(db, id);
  const hasEnded = draft.state === 'published' || draft.state === 'discarded';
  const conflicts = hasEnded ? [] : await findConflicts(db, id, contents);
  return {
    draft,
    changes: changesOf(contents),
    conflicts: conflicts.map(({ conflict }) => conflict),
    events: await readEvents(db, id),
    preview_links: hasEnded ? [] : await listPreviewLinks(db, id),
  };
}
