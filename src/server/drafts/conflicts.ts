// Where a draft and live work cannot both stand, and what choosing between them does.
import { createHash } from 'node:crypto';
import { ApiError, type User } from '../../api/index.ts';
import type { DraftConflict } from '../../api/operations/drafts.ts';
import { choicesFor, conflictsOf, keyOf, settle } from '../../model/drafts/held.ts';
import { type Asset, DELETED_STATUS, isSection } from '../../model/index.ts';
import type { Choice } from '../../model/json/merge/merge.ts';
import { readAssetsInOrder, requireAsset } from '../content/assets/read-assets.ts';
import { changeAsset } from '../content/change-asset.ts';
import type { Db } from '../db/tables.ts';
import { asOfDraft } from './as-of-draft.ts';
import { type Contents, readContents, toSubject } from './contents.ts';
import {
  type HeldRecord,
  hold,
  isChanged,
  isHeldAsset,
  nextVersion,
  recordKey,
} from './held-records.ts';
import { findPagesInUse } from './listers.ts';
import { noteChange } from './progress.ts';
import type { DraftRow } from './read-drafts.ts';
import { draftTarget } from './target.ts';

interface Found {
  conflict: DraftConflict;
  held: HeldRecord;
  /** Tells it from the record's other conflicts. */
  key: string;
}

export async function findConflicts(
  live: Db,
  draftId: string,
  contents: Contents,
): Promise<Found[]> {
  function found(
    held: HeldRecord,
    key: string,
    details: Pick<DraftConflict, 'kind' | 'path' | 'choices'>,
  ) {
    const id = createHash('sha256')
      .update(recordKey(held.head) + key)
      .digest('hex')
      .slice(0, 20);
    const [subject, record] = [contents.subjectOf(held.head), toSubject(held.head)];
    return { held, key, conflict: { id, subject, record, ...details } };
  }

  const assets = contents.held.filter(isHeldAsset).filter(({ pageId }) => pageId !== undefined);
  const inDraft = await findPagesInUse(
    asOfDraft(live, draftId),
    assets.map(({ head }) => head),
  );
  const unused = assets.filter(({ head }) => !inDraft.has(head.id));
  const inLive = await findPagesInUse(
    live,
    unused.map(({ base }) => base),
  );
  const pages = await readAssetsInOrder(
    live,
    unused.flatMap(({ pageId }) => pageId ?? []),
  );

  const removals = unused.flatMap((held) => {
    const kind = inLive.has(held.head.id) ? 'removed_in_draft' : 'removed_live';
    if (kind === 'removed_in_draft' ? !held.isOvertaken : !isChanged(held)) return [];
    // Bringing a page back is a change of status, which is made like any other.
    const isDeleted = pages.some(
      ({ id, status_id }) => id === held.pageId && status_id === DELETED_STATUS,
    );
    return found(held, kind, {
      kind,
      path: [],
      choices: isDeleted ? ['theirs'] : ['mine', 'theirs'],
    });
  });
  const clashes = contents.changed.flatMap((held) =>
    conflictsOf(held).map((clash) => {
      const details = { ...clash, path: [...clash.path], choices: choicesFor(clash) };
      return found(held, keyOf(clash), { kind: 'values', ...details });
    }),
  );
  return [...removals, ...clashes];
}

/** Decides one conflict of a locked draft. */
export async function resolveConflict(
  live: Db,
  draft: DraftRow,
  id: string,
  choice: Choice,
  user: User,
) {
  const conflicts = await findConflicts(live, draft.id, await readContents(live, draft.id));
  const found = conflicts.find(({ conflict }) => conflict.id === id);
  if (!found)
    throw new ApiError(409, 'That conflict has been settled, or has changed. Check again.');
  const { conflict, held, key } = found;
  if (!conflict.choices.includes(choice))
    throw new ApiError(422, `For this conflict, choose ${conflict.choices.join(' or ')}.`);

  const keepsIt = choice === (conflict.kind === 'removed_live' ? 'mine' : 'theirs');
  const decided = {
    values: () => settle(held, key, choice),
    removed_in_draft: () => ({ ...held, isOvertaken: false }),
    removed_live: () =>
      keepsIt
        ? held
        : { ...held, head: { ...held.base, version: held.head.version }, clash: undefined },
  }[conflict.kind]() as HeldRecord;
  await hold(live, draft.id, [{ ...decided, head: nextVersion(decided.head) }]);
  await noteChange(live, draft, user);
  if (conflict.kind !== 'values' && keepsIt && isHeldAsset(held))
    await bringBack(live, draft, held, user);
}

/** Puts a section on its page again, where it is live or else at the end. */
async function bringBack(
  live: Db,
  draft: DraftRow,
  { base, pageId = '' }: HeldRecord<Asset>,
  user: User,
) {
  const page = await requireAsset(
    live,
    (await findPagesInUse(live, [base])).get(base.id) ?? pageId,
  );
  const later = page.section_ids.includes(base.id)
    ? page.section_ids.slice(page.section_ids.indexOf(base.id))
    : [];
  const target = draftTarget(live, draft, 'resolveConflict');
  await changeAsset({ db: target.db, target, user }, page.id, ({ status_id, section_ids }) => {
    const next = section_ids.findIndex((id) => later.includes(id));
    const isMissing = isSection(base) && !section_ids.includes(base.id);
    return {
      status_id: status_id === DELETED_STATUS ? page.status_id : status_id,
      section_ids: isMissing
        ? section_ids.toSpliced(next < 0 ? section_ids.length : next, 0, base.id)
        : section_ids,
    };
  });
}
