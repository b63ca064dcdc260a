import { type Assets, EditRefused, type Step } from '../model/index.ts';
import { ApiError } from './api-error.ts';
import type { RefusalDetails } from './operations/edits.ts';

/** Runs `attempt`. If it refuses an edit, throws the answer by which a save names the step at fault. */
export function attemptStep(
  step: Step,
  stored: Assets,
  skipped: string[],
  attempt: () => Assets,
): Assets {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof EditRefused)) throw error;
    const { reason, message } = error;
    const details: RefusalDetails = {
      step_id: step.id,
      reason,
      assets: [...stored.values()],
      skipped,
    };
    throw new ApiError(reason === 'invalid' ? 422 : 409, message, details);
  }
}
