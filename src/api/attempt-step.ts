import type { Assets, Step } from '../model/index.ts';
import { EditRefused } from '../model/index.ts';
import { ApiError } from './api-error.ts';
import type { RefusalDetails } from './operations/edits.ts';

const STATUSES = { gone: 409, changed: 409, invalid: 422, forbidden: 403 };

/** The answer by which a save names the step at fault. */
export function refusalOfStep(message: string, details: RefusalDetails): ApiError {
  return new ApiError(STATUSES[details.reason], message, details);
}

/** Runs `attempt`. If it refuses an edit, throws that answer. */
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
    throw refusalOfStep(message, {
      step_id: step.id,
      reason,
      assets: [...stored.values()],
      skipped,
    });
  }
}
