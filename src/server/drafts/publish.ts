import { ApiError, type User } from '../../api/index.ts';
import { type Asset, indexAssets, OUTLET_SUBTYPE } from '../../model/index.ts';
import { requirePermission } from '../admin/users/permissions.ts';
import { type CommitTarget, commit } from '../content/commit/commit.ts';
import { liveTarget, requiresReview } from '../content/commit/live.ts';
import type { Db } from '../db/tables.ts';
import { movePins } from '../team/comments/move-pins.ts';
import { asOfDraft } from './as-of-draft.ts';
import { catchUpDraft } from './catch-up.ts';
import { findConflicts } from './conflicts.ts';
import { type Contents, changesOf, readContents } from './contents.ts';
import { isHeldAsset, isHeldTheme, letGo, selectHeld } from './held-records.ts';
import { endDraft } from './progress.ts';
import type { DraftRow } from './read-drafts.ts';

/** Makes all of a locked draft live, in one commit to the live `target`. */
export async function publish(target: CommitTarget, draft: DraftRow, user: User): Promise<void> {
  const live = target.db;
  const contents = await commitDraft(live, draft, user, target);

  const before = indexAssets(contents.changed.filter(isHeldAsset).map(({ base }) => base));
  for (const { edits } of changesOf(contents)) await movePins(live, edits, before, contents.assets);
  // What the draft holds from now on is what it published.
  const published = new Set(contents.changed);
  await letGo(
    live,
    draft.id,
    contents.held.filter((held) => !published.has(held)),
  );
  await endDraft(live, draft.id, 'published', user);
}

/** Throws whatever publishing a locked draft would, and changes nothing. */
export async function checkPublishing(live: Db, draft: DraftRow, user: User): Promise<void> {
  await commitDraft(live, draft, user, { ...liveTarget(live), store: async () => {} });
}

async function commitDraft(live: Db, draft: DraftRow, user: User, target: CommitTarget) {
  await requireApproval(live, draft, user);
  // Catching up can take up further records, which have to be locked too.
  do {
    const held = await selectHeld(live, draft.id).select(['kind', 'id']).execute();
    const idsOf = (wanted: string) => held.flatMap(({ kind, id }) => (kind === wanted ? id : []));
    await target.lock(idsOf('asset'), idsOf('theme'));
  } while (await catchUpDraft(live, draft.id));

  const contents = await readContents(live, draft.id);
  const conflicts = (await findConflicts(live, draft.id, contents)).map(({ conflict }) => conflict);
  if (conflicts[0]) {
    const message = `"${conflicts[0].subject.title}" has been changed live in the same place as in the draft. Choose what to keep first.`;
    throw new ApiError(409, message, { conflicts });
  }

  const { changed } = contents;
  const assets = changed
    .filter(isHeldAsset)
    .map(({ base, head }) => ({ ...head, version: base.version }));
  const themes = changed
    .filter(isHeldTheme)
    .map(({ base, head }) => ({ ...head, version: base.version }));
  for (const page of assets) refuseSecondOutlet(page, contents);
  // The rules look things up as of the draft, where they find what it has made.
  await commit({ ...target, db: asOfDraft(live, draft.id) }, [{ assets, themes, edits: [] }], user);
  return contents;
}

async function requireApproval(live: Db, draft: DraftRow, user: User) {
  if (!(await requiresReview(live, draft.product_id))) return;
  await requirePermission({ db: live, user }, 'content.publish', draft.product_id);
  // Going back to what pupils had before must not have to wait for a reviewer.
  const isPlainRollback = draft.rollback_of !== null && draft.revision === 0;
  if (draft.review === 'approved' || isPlainRollback) return;
  throw new ApiError(409, `This app requires review, and "${draft.title}" has not been approved.`);
}

/** The draft and live may each have added one. */
function refuseSecondOutlet({ title, section_ids }: Asset, { assets }: Contents) {
  const outlets = section_ids.filter((id) => assets.get(id)?.subtype.name === OUTLET_SUBTYPE);
  if (outlets.length > 1)
    throw new ApiError(409, `"${title}" would hold two outlets. Remove one first.`);
}
