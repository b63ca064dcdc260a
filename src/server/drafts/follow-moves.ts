import {
  type FollowedMove,
  findFollowedMoves,
  withValues,
} from '../../model/drafts/follow-moves.ts';
import { type Asset, type Assets, indexAssets, isSection } from '../../model/index.ts';
import { readAssetsInOrder } from '../content/assets/read-assets.ts';
import type { Db } from '../db/tables.ts';
import { asOfDraft } from './as-of-draft.ts';
import {
  type HeldRecord,
  isHeldSection,
  nextVersion,
  selectHeld,
  takeUp,
  toHeld,
} from './held-records.ts';
import { findPagesInUse } from './listers.ts';

type HeldSection = HeldRecord<Asset>;

/**
 * Has what one side wrote in a node follow it to where the other side moved it. `origins` are the
 * sections that are behind, as if those words had never been a difference. Once they have caught up
 * with `now`, `arrive` puts the words in, and answers every section that is to be held.
 */
export async function followMoves(live: Db, draftId: string, behind: HeldSection[], now: Asset[]) {
  const others = (await toHeld(selectHeld(live, draftId))).filter(isHeldSection);
  const records = new Map([...others, ...behind].map((held) => [held.head.id, held]));
  const old = [...records.values()].filter(({ isNew }) => !isNew);
  const liveSections = indexAssets([
    ...old.map(({ base }) => base),
    ...(await readNeighbours(live, now)),
    ...now,
  ]);

  const moves = findFollowedMoves({
    base: old.map(({ base, clash }) => clash?.ancestor ?? base),
    head: await inUse(
      asOfDraft(live, draftId),
      indexAssets([...records.values()].map(({ head }) => head)),
    ),
    live: await inUse(live, liveSections),
  });

  async function arrive(merged: HeldSection[]): Promise<HeldSection[]> {
    const result = new Map(merged.map((held) => [held.head.id, held]));
    for (const { arrived } of moves.filter(({ unwritten }) => result.has(unwritten.section))) {
      const known = result.get(arrived.section) ?? records.get(arrived.section);
      const [held] = known
        ? [known]
        : await takeUp(live, [liveSections.get(arrived.section) as Asset]);
      if (held)
        result.set(arrived.section, { ...held, head: nextVersion(withValues(held.head, arrived)) });
    }
    return [...result.values()];
  }
  return { origins: behind.map((held) => moves.reduce(withoutWriting, held)), arrive };
}

/** The other sections of the pages that these are on. */
async function readNeighbours(live: Db, sections: Asset[]): Promise<Asset[]> {
  const pages = await readAssetsInOrder(live, [
    ...new Set((await findPagesInUse(live, sections)).values()),
  ]);
  return readAssetsInOrder(
    live,
    pages.flatMap((page) => page.section_ids),
  );
}

async function inUse(db: Db, assets: Assets): Promise<Asset[]> {
  const sections = [...assets.values()].filter(isSection);
  const used = await findPagesInUse(db, sections);
  return sections.filter(({ id }) => used.has(id));
}

function withoutWriting(
  origin: HeldSection,
  { writer, unwritten, written }: FollowedMove,
): HeldSection {
  const { base, head, clash } = origin;
  if (unwritten.section !== head.id) return origin;
  if (writer === 'head') return { ...origin, head: withValues(head, unwritten) };
  return {
    ...origin,
    base: withValues(base, written),
    head: withValues(head, written),
    clash: clash && { ...clash, ancestor: withValues(clash.ancestor, written) },
  };
}
