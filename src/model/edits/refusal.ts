/**
 * `gone`: the target no longer exists. `changed`: it differs from what the edit recorded.
 * `invalid`: the edit would break a rule, whoever made it.
 */
export type RefusalReason = 'gone' | 'changed' | 'invalid';

/** Thrown by `apply`. The message is fit to show. */
export class EditRefused extends Error {
  constructor(
    readonly reason: RefusalReason,
    message: string,
  ) {
    super(message);
  }
}

/** The result of `attempt`, or undefined if it refused an edit. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof EditRefused) return undefined;
    throw error;
  }
}
