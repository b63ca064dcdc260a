import { rebase } from '../../../model/edits/rebase.ts';
import type { Records, Theme } from '../../../model/index.ts';
import {
  type Asset,
  assetsNeededBy,
  type ComposedPage,
  type Level,
  type Step,
  themesChangedBy,
} from '../../../model/index.ts';
import { levelOf } from '../../state/editing/items.ts';
import { statesAround } from './rewind.ts';

/** One step of a draft, ready to be read. */
export interface DraftChange {
  step: Step;
  /** Each asset that the step changed. A section that it made shows in its page's list. */
  assets: { before: Asset; after: Asset; level: Level | undefined }[];
  themes: { before: Theme; after: Theme }[];
}

/** `shown` has all the steps applied. An asset that is not on `page` has no level. */
export function listChanges(
  shown: Records,
  steps: readonly Step[],
  page: ComposedPage | undefined,
): DraftChange[] {
  return statesAround(shown, steps).map(({ step, ...states }) => ({
    step,
    // An edit follows its node, which a colleague may have moved to another section.
    assets: assetsNeededBy([
      ...step.edits,
      ...(rebase(states.before, step.edits, 'mine') ?? []),
    ]).flatMap((id) => {
      const [before, after] = [states.before.assets.get(id), states.after.assets.get(id)];
      return before && after && before !== after ? { before, after, level: levelOf(page, id) } : [];
    }),
    themes: themesChangedBy(step.edits).flatMap((id) => {
      const [before, after] = [states.before.themes.get(id), states.after.themes.get(id)];
      return before && after ? { before, after } : [];
    }),
  }));
}
