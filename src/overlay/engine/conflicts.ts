import { rebase } from '../../model/edits/rebase.ts';
import {
  applyToRecords,
  assetsNeededBy,
  type Edit,
  isEqual,
  type Records,
  type Step,
} from '../../model/index.ts';
import type { Choice } from '../../model/json/merge/merge.ts';
import type { RecordStore } from './record-store.ts';
import type { Refusal } from './save-queue.ts';
import { changesNothing, growStep, sectionsAddedBy, setSameValue } from './steps.ts';

/** A refusal with the ways out of it. Its `steps` also hold what was typed on into the same field. */
export interface Conflict extends Refusal {
  /** All that the steps ask for, as one change. */
  edits: Edit[];
  /** What each answer would save in their place. One that is not possible is absent. */
  answers: Partial<Record<Choice, Edit[]>>;
}

export function toConflict(
  refusal: Refusal,
  pending: readonly Step[],
  records: RecordStore,
): Conflict {
  const [first] = refusal.steps;
  if (!first || refusal.reason === 'forbidden' || refusal.reason === 'invalid')
    return { ...refusal, edits: refusal.steps.flatMap(({ edits }) => edits), answers: {} };

  const index = pending.indexOf(first);
  const { edits, steps } = joinBursts(first, pending.slice(index + 1));
  const before = records.after(pending.slice(0, index));
  const [mine, theirs, both] = (['mine', 'theirs', 'both'] as const).map((choice) =>
    rebase(before, edits, choice),
  );

  // Sent again as it is, a step whose target is gone would only be refused again.
  const isHopeless = refusal.reason === 'gone' && isEqual(mine, edits);
  const isOnlyValues = edits.every(({ op }) => op === 'set' || op === 'set-theme');
  return {
    ...refusal,
    steps,
    edits,
    answers: isHopeless
      ? {}
      : {
          mine,
          theirs: isOnlyValues ? theirs : undefined,
          both: isEqual(both, mine) || isEqual(both, theirs) ? undefined : both,
        },
  };
}

/** A step with those that typed on from where it left its field, and all that they do as one. */
function joinBursts(first: Step, later: readonly Step[]) {
  const steps = [first];
  let whole = first;
  for (const step of later.filter((other) => setSameValue(first, other))) {
    const grown = growStep(whole, step.edits);
    if (!grown) break;
    whole = grown;
    steps.push(step);
  }
  return { steps, edits: whole.edits };
}

/** The steps recorded against what is confirmed, up to the first for which that takes a choice. */
export function rebaseSteps(confirmed: Records, steps: readonly Step[]): Step[] {
  const rebased: Step[] = [];
  let records = confirmed;
  for (const step of steps) {
    const edits = rebase(records, step.edits);
    if (!edits) break;
    rebased.push(isEqual(edits, step.edits) ? step : { ...step, edits });
    records = applyToRecords(records, edits);
  }
  return [...rebased, ...steps.slice(rebased.length)];
}

export const isEmptyStep = ({ edits }: Step) => edits.every(changesNothing);

/** Whether all that was refused is new sections that nothing has been done to since. */
export function isPlaceholderOnly({ steps }: Refusal, pending: readonly Step[]): boolean {
  const others = pending.filter((step) => !steps.includes(step));
  const inUse = assetsNeededBy(others.flatMap(({ edits }) => edits));
  return steps.every((step) => {
    const created = sectionsAddedBy(step);
    return created.length > 0 && !created.some((id) => inUse.includes(id));
  });
}
