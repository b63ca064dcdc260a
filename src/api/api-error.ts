/** A failed call, on either side of the wire. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    /** The HTTP status, or 0 when no answer came. */
    readonly status: number,
    message: string,
    /** The reply's fields beside `meta`. */
    readonly details: object = {},
    /** How long the server has asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** What a backend answers for a call that it does not have. */
export const NOT_OFFERED = [404, 405, 501];

export const isNotOffered = (error: unknown): boolean => hasStatus(error, ...NOT_OFFERED);
