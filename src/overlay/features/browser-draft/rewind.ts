import { rebase } from '../../../model/edits/rebase.ts';
import type { Records } from '../../../model/index.ts';
import { applyToRecords, invert, type Step, unlessRefused } from '../../../model/index.ts';
import { changesNothing, withStepShown } from '../../engine/steps.ts';

/**
 * The steps as they would be had one of them never been made. Later ones are recorded anew, or left
 * out if they cannot stand. They are recorded against what their author saw, not against what is
 * stored, so that a colleague's change is still asked about. `shown` has all the steps applied.
 */
export function withoutStep(shown: Records, steps: readonly Step[], discarded: Step): Step[] {
  const index = steps.findIndex(({ id }) => id === discarded.id);
  if (index < 0) return [...steps];

  let records = steps.slice(index).reduceRight(before, shown);
  const later = steps.slice(index + 1).flatMap((step) => {
    const { edits } = step;
    const recorded = unlessRefused(() => applyToRecords(records, edits))
      ? edits
      : rebase(records, edits, 'mine');
    if (!recorded || recorded.every(changesNothing)) return [];
    records = applyToRecords(records, recorded);
    return recorded === edits ? step : { ...step, edits: recorded };
  });
  return [...steps.slice(0, index), ...later];
}

/** Each step with the records before and after it, as its author saw them. */
export function statesAround(shown: Records, steps: readonly Step[]) {
  let after = shown;
  const states = steps.toReversed().map((step) => {
    const around = { step, before: before(after, step), after };
    after = around.before;
    return around;
  });
  return states.reverse();
}

/** The records as they were before a step. */
function before(records: Records, { edits }: Step): Records {
  const { assets, themes } = withStepShown(records, { edits: invert(edits) });
  const earlier = new Map(assets);
  for (const edit of edits) if (edit.op === 'create') earlier.delete(edit.section.id);
  return { assets: earlier, themes };
}
