import { assetsNeededBy, type Edit, overwriteRecords, type Step } from '../../model/index.ts';
import type { RecordStore } from './record-store.ts';
import type { Refusal } from './save-queue.ts';
import { sectionsAddedBy } from './steps.ts';

export interface Conflict extends Refusal {
  /** The refused edits recorded over the colleague's. Absent where "keep mine" is impossible. */
  mine?: Edit[];
}

/** A refusal together with the way to win it, if there is one. */
export function toConflict(
  refusal: Refusal,
  pending: readonly Step[],
  records: RecordStore,
): Conflict {
  const [step] = refusal.steps;
  if (!step || refusal.reason === 'forbidden' || refusal.reason === 'invalid') return refusal;
  const earlier = pending.slice(0, pending.indexOf(step));
  return { ...refusal, mine: overwriteRecords(records.after(earlier), step.edits) };
}

/** Whether all that was refused is new sections that nothing has been done to since. */
export function isPlaceholderOnly({ steps }: Refusal, pending: readonly Step[]): boolean {
  const others = pending.filter((step) => !steps.includes(step));
  const inUse = assetsNeededBy(others.flatMap(({ edits }) => edits));
  return steps.every((step) => {
    const created = sectionsAddedBy(step);
    return created.length > 0 && !created.some((id) => inUse.includes(id));
  });
}
