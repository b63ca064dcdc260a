// Takes one change out of a draft, to be dropped or to go into another.
import { ApiError, type User } from '../../api/index.ts';
import type { DraftChange } from '../../api/operations/drafts.ts';
import { diff } from '../../model/edits/diff.ts';
import { rebase } from '../../model/edits/rebase.ts';
import {
  type Asset,
  assetsNeededBy,
  type Edit,
  indexAssets,
  invert,
  templateChoice,
  themesChangedBy,
} from '../../model/index.ts';
import { mediaUsedBy } from '../../model/media/on-page.ts';
import { type CommitStep, commit } from '../content/commit/commit.ts';
import type { Db } from '../db/tables.ts';
import { findConflicts } from './conflicts.ts';
import { type Contents, changesOf, readContents } from './contents.ts';
import { type HeldRecord, isHeldAsset, isHeldTheme, kindOf, letGo } from './held-records.ts';
import { addPeople, noteChange } from './progress.ts';
import { type DraftRow, readDraft } from './read-drafts.ts';
import { draftTarget } from './target.ts';

/** Both drafts have to be locked. */
export async function takeOut(
  live: Db,
  from: DraftRow,
  changeId: string,
  to: DraftRow | undefined,
  user: User,
) {
  const contents = await readContents(live, from.id);
  const change = changesOf(contents).find(({ id }) => id === changeId);
  if (!change) throw new ApiError(404, `"${from.title}" has no such change.`);

  const created = contents.held.filter(
    ({ head }) => kindOf(head) === change.subject.kind && change.created.includes(head.id),
  );
  const others = contents.held.filter((held) => !created.includes(held)).filter(isHeldAsset);
  const edits = created.length > 0 ? linksTo(change, others) : change.edits;
  if (to) await requireSettled(live, from, contents, edits);
  await commitInto(
    live,
    from,
    { edits: invert(edits) },
    user,
    'Other changes in this draft build on this one. Take those out first.',
  );
  const made = edits.flatMap((edit) => (edit.op === 'create' ? edit.section.id : []));
  await letGo(live, from.id, [...created, ...others.filter(({ head }) => made.includes(head.id))]);
  await noteChange(live, from, user);
  if (!to) return;

  const step = {
    assets: created.filter(isHeldAsset).map(({ head }) => head),
    themes: created.filter(isHeldTheme).map(({ head }) => head),
    edits,
  };
  await commitInto(
    live,
    to,
    step,
    user,
    `This change needs others that are not in "${to.title}", or clashes with one that is.`,
  );
  // Or moving a change would let its author approve it.
  await addPeople(live, to.id, 'author', (await readDraft(live, from.id)).authors);
}

/** The other draft would know of no conflict, and would publish over the live work unasked. */
async function requireSettled(live: Db, from: DraftRow, contents: Contents, edits: Edit[]) {
  const moved = [...assetsNeededBy(edits), ...themesChangedBy(edits)];
  const conflicts = await findConflicts(live, from.id, contents);
  const record = conflicts.find(({ held }) => moved.includes(held.head.id))?.conflict.record;
  if (record)
    throw new ApiError(409, `Settle the conflict in "${record.title}" before moving this change.`);
}

/** Commits a step that was recorded against other states of its records. */
async function commitInto(
  live: Db,
  draft: DraftRow,
  step: CommitStep,
  user: User,
  refusal: string,
) {
  const target = draftTarget(live, draft, 'takeOutChange');
  const records = await target.lock(assetsNeededBy(step.edits), themesChangedBy(step.edits));
  const edits = rebase(records, step.edits);
  if (!edits) throw new ApiError(409, refusal);
  // What is new has to be there before anything can be linked to it.
  for (const part of [{ ...step, edits: [] }, { edits }]) {
    await commit(target, [part], user).catch((error) => {
      throw error instanceof ApiError && error.status === 404 ? new ApiError(409, refusal) : error;
    });
  }
}

/** The edits by which other assets came to point to something new. They go where it goes. */
function linksTo(change: DraftChange, others: HeldRecord<Asset>[]): Edit[] {
  const { kind, id } = change.subject;
  if (kind === 'asset') requireUnused(change, others);

  const isOther = (each: string) => each !== id;
  const unlinked = others.map(({ base, head }): Asset => {
    if (kind === 'asset') {
      const { child_ids, related_ids } = head;
      return {
        ...head,
        child_ids: child_ids?.filter(isOther),
        related_ids: related_ids?.filter(isOther),
      };
    }
    if (head.asset_theme?.id !== id) return head;
    return { ...head, asset_theme: base.asset_theme?.id === id ? null : base.asset_theme };
  });
  return diff(indexAssets(unlinked), indexAssets(others.map(({ head }) => head)));
}

function requireUnused({ created, subject }: DraftChange, others: HeldRecord<Asset>[]) {
  const dependent = others.find(({ head: { section_ids, settings } }) => {
    const template = templateChoice(settings);
    return [...section_ids, template.kind === 'explicit' && template.id].some(
      (id) => id && created.includes(id),
    );
  });
  if (dependent)
    throw new ApiError(
      409,
      `"${dependent.head.title}" uses "${subject.title}" or a section of it. Take that change out first.`,
    );
  if (others.some(({ head }) => mediaUsedBy(head).includes(subject.id)))
    throw new ApiError(409, `This draft shows "${subject.title}". Take that change out first.`);
}
