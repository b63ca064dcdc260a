import { refusalOfStep } from '../../../api/attempt-step.ts';
import { ApiError } from '../../../api/index.ts';
import type { Theme } from '../../../model/index.ts';
import { type Asset, assetsNeededBy, themesChangedBy } from '../../../model/index.ts';
import { lockByName } from '../../db/lock.ts';
import { anyOf } from '../../db/matching.ts';
import type { Handlers } from '../../http/handler.ts';
import { abridge } from '../assets/abridge.ts';
import { readAssetsInOrder } from '../assets/read-assets.ts';
import { commit, StepRefused } from '../commit/commit.ts';
import { lockThemes } from '../themes/read-themes.ts';

const MAX_EDITS = 10_000;
const MINIMAL = /\breturn\s*=\s*"?minimal\b/i;

export const editHandlers = {
  /** Skips the steps that are stored already and applies all the rest or none, so resending is safe. */
  async saveEdits({ steps, only_listed: onlyListed, prefer = '', known }, context) {
    const { db, target, user } = context;
    if (steps.reduce((sum, { edits }) => sum + Math.max(edits.length, 1), 0) > MAX_EDITS) {
      throw new ApiError(413, `One save may hold at most ${MAX_EDITS} edits.`);
    }
    // A closing tab resends while its last request may still be running. This lines the two up.
    await lockByName(db, `edits by ${user.id}`);
    const skipped = await commit(
      target,
      steps.map((step) => ({ ...step, onlyListed })),
      user,
    ).catch(nameTheStep);

    const edits = steps.flatMap((step) => step.edits);
    const assets = await readAssetsInOrder(db, assetsNeededBy(edits));
    const reply = { ...toReply(assets, await lockThemes(db, themesChangedBy(edits))), skipped };
    return MINIMAL.test(prefer) ? { ...reply, ...(await abridge(context, assets, known)) } : reply;
  },

  async findStoredSteps({ ids }, { db }) {
    const rows = await db
      .selectFrom('applied_steps')
      .select('id')
      .where('id', '=', anyOf(ids))
      .execute();
    return { stored: rows.map((row) => row.id) };
  },
} satisfies Partial<Handlers>;

const toReply = (assets: Asset[], themes: Theme[]) => ({
  assets,
  ...(themes.length > 0 && { themes }),
});

/** A refused save says which step is at fault, and how the records stand. */
function nameTheStep(error: unknown): never {
  if (!(error instanceof StepRefused)) throw error;
  const { step, reason, untouched } = error;
  const { assets, themes } = untouched.records;
  throw refusalOfStep(error.message, {
    ...error.details,
    step_id: step.id ?? '',
    reason,
    ...toReply([...assets.values()], [...themes.values()]),
    skipped: untouched.skipped,
  });
}
