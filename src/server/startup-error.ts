/** A reason that the server cannot start, worded so that whoever runs it can act on it. */
export class StartupError extends Error {}

/** The `code` of a Node system error, such as `EADDRINUSE`. */
export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
