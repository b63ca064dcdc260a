import {
  type Assets,
  apply,
  invert,
  overwrite,
  type Step,
  unlessRefused,
} from '../../../model/index.ts';
import { changesNothing, withStepShown } from '../../engine/steps.ts';

/**
 * The steps as they would be had one of them never been made. Later ones are recorded anew, or left
 * out if they cannot stand. They are recorded against what their author saw, not against what is
 * stored, so that a colleague's change is still asked about. `shown` has all the steps applied.
 */
export function withoutStep(shown: Assets, steps: readonly Step[], discarded: Step): Step[] {
  const index = steps.findIndex(({ id }) => id === discarded.id);
  if (index < 0) return [...steps];

  let assets = steps.slice(index).reduceRight(before, shown);
  const later = steps.slice(index + 1).flatMap((step) => {
    const { edits } = step;
    const recorded = unlessRefused(() => apply(assets, edits)) ? edits : overwrite(assets, edits);
    if (!recorded || recorded.every(changesNothing)) return [];
    assets = apply(assets, recorded);
    return recorded === edits ? step : { ...step, edits: recorded };
  });
  return [...steps.slice(0, index), ...later];
}

/** Each step with the assets before and after it, as its author saw them. */
export function statesAround(shown: Assets, steps: readonly Step[]) {
  let after = shown;
  const states = steps.toReversed().map((step) => {
    const around = { step, before: before(after, step), after };
    after = around.before;
    return around;
  });
  return states.reverse();
}

/** The assets as they were before a step. */
function before(assets: Assets, { edits }: Step): Assets {
  const earlier = new Map(withStepShown(assets, { edits: invert(edits) }));
  for (const edit of edits) if (edit.op === 'create') earlier.delete(edit.section.id);
  return earlier;
}
