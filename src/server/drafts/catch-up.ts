// A draft takes in live work when it is next read or written. So a live save does not wait for the
// drafts that hold its records, however many there are.
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { catchUp, conflictsOf } from '../../model/drafts/held.ts';
import type { ContentRecord } from '../../model/drafts/merge-records.ts';
import { type Asset, isEqual } from '../../model/index.ts';
import { readAssetsInOrder } from '../content/assets/read-assets.ts';
import { readThemes } from '../content/themes/read-themes.ts';
import { retryRaces } from '../db/failures.ts';
import type { Db } from '../db/tables.ts';
import { asOfDraft } from './as-of-draft.ts';
import { followMoves } from './follow-moves.ts';
import {
  type HeldRecord,
  hold,
  isHeldAsset,
  isHeldSection,
  isHeldTheme,
  nextVersion,
  recordKey,
  selectBehind,
  toHeld,
} from './held-records.ts';
import { findPagesInUse } from './listers.ts';
import { type DraftRow, findDraft, requireOpen } from './read-drafts.ts';

/** An open draft that has caught up. Others who would change it wait for this transaction. */
export async function lockDraft(live: Db, id: string): Promise<DraftRow> {
  const draft = requireOpen(await findDraft(live, id, { lock: true }));
  await catchUpDraft(live, id);
  return draft;
}

/** For a read, whose own transaction cannot write. A draft that has ended stays as it was. */
export async function catchUpIfBehind(db: Db, id: string): Promise<void> {
  if (!(await isBehind(db, id))) return;
  await retryRaces(() =>
    db.transaction().execute(async (trx) => {
      const { outcome } = await findDraft(trx, id, { lock: true });
      if (!outcome) await catchUpDraft(trx, id);
    }),
  );
}

/** By draft, the live generation and its own revision at which it was last found not to be behind. */
const foundAbreast = new LRUCache<string, string>({ max: 1000 });

/** Looks at each of the draft's records, but only if Live or the draft has changed since the last look. */
async function isBehind(db: Db, id: string): Promise<boolean> {
  const state = sql<string>`(select id from generation) || ' ' || revision`;
  const draft = await db
    .selectFrom('drafts')
    .select((row) => [
      state.as('state'),
      row(state, '!=', foundAbreast.get(id) ?? '')
        .and(row.exists(selectBehind(db, id).select('id')))
        .as('isBehind'),
    ])
    .where('id', '=', id)
    .where('outcome', 'is', null)
    .executeTakeFirst();
  if (draft && !draft.isBehind) foundAbreast.set(id, draft.state);
  return Boolean(draft?.isBehind);
}

/** Brings live work into a locked draft. Answers whether there was any. */
export async function catchUpDraft(live: Db, draftId: string): Promise<boolean> {
  const behind = await toHeld(selectBehind(live, draftId));
  if (behind.length === 0) return false;
  const idsOf = (records: HeldRecord[]) => records.map(({ head }) => head.id);
  const now = new Map(
    [
      ...(await readAssetsInOrder(live, idsOf(behind.filter(isHeldAsset)))),
      ...(await readThemes(live, idsOf(behind.filter(isHeldTheme)))),
    ].map((record) => [recordKey(record), record]),
  );
  const liveOf = <Kind extends ContentRecord>({ base }: HeldRecord<Kind>) =>
    (now.get(recordKey(base)) ?? base) as Kind;
  await hold(
    live,
    draftId,
    behind.map((held) => meet(held, liveOf(held))),
  );

  const rewritten = behind
    .filter(isHeldSection)
    .filter((held) => !isEqual(held.base.tree, liveOf(held).tree));
  const takenAway = await findTakenAway(live, draftId, rewritten.map(liveOf));
  const isInQuestion = (held: HeldRecord<Asset>) =>
    takenAway.has(held.head.id) || conflictsOf(catchUp(held, liveOf(held))).length > 0;
  if (!rewritten.some(isInQuestion)) return true;

  // Nodes may only have moved. So the sections are merged once more, knowing of that.
  const sections = behind.filter(isHeldSection);
  const { origins, arrive } = await followMoves(live, draftId, sections, sections.map(liveOf));
  const merged = origins.map((held) => {
    const isOvertaken = takenAway.has(held.head.id) && !isEqual(held.base.tree, liveOf(held).tree);
    return { ...meet(held, liveOf(held)), isOvertaken: held.isOvertaken || isOvertaken };
  });
  await hold(live, draftId, await arrive(merged));
  return true;
}

function meet<Kind extends ContentRecord>(held: HeldRecord<Kind>, live: Kind): HeldRecord<Kind> {
  const caught = catchUp(held, live);
  const head = nextVersion(caught.head, live.version);
  return { ...caught, head, isNew: false };
}

/** The ids of the sections that are in use live, and not in the draft. */
async function findTakenAway(live: Db, draftId: string, sections: Asset[]): Promise<Set<string>> {
  const inDraft = await findPagesInUse(asOfDraft(live, draftId), sections);
  const inLive = await findPagesInUse(
    live,
    sections.filter(({ id }) => !inDraft.has(id)),
  );
  return new Set(inLive.keys());
}
