import {
  type Asset,
  type Assets,
  assetsNeededBy,
  type ComposedPage,
  type Level,
  type Step,
} from '../../../model/index.ts';
import { levelOf } from '../../state/editing/items.ts';
import { statesAround } from './rewind.ts';

/** One step of a draft, ready to be read. */
export interface DraftChange {
  step: Step;
  /** Each asset that the step changed. A section that it made shows in its page's list. */
  assets: { before: Asset; after: Asset; level: Level | undefined }[];
}

/** `shown` has all the steps applied. An asset that is not on `page` has no level. */
export function listChanges(
  shown: Assets,
  steps: readonly Step[],
  page: ComposedPage | undefined,
): DraftChange[] {
  return statesAround(shown, steps).map(({ step, ...states }) => ({
    step,
    assets: assetsNeededBy(step.edits).flatMap((id) => {
      const [before, after] = [states.before.get(id), states.after.get(id)];
      return before && after && before !== after ? { before, after, level: levelOf(page, id) } : [];
    }),
  }));
}
