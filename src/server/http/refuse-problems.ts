import { ApiError } from '../../api/index.ts';
import type { Problem } from '../../model/index.ts';

/** A refusal that says `message`, and names the field for a form to show it at. */
export function invalidField(field: string, message: string, status = 422): ApiError {
  return new ApiError(status, message, { problems: [{ path: [field], message }] });
}

/** Throws a 422 that says all of the problems, if there are any. */
export function refuseProblems(problems: Problem[]): void {
  if (problems.length === 0) return;
  throw new ApiError(422, problems.map(({ message }) => message).join(' '), { problems });
}
