/** What an error says. Node reports a host that refuses on all its addresses by a code alone. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || String(errorCode(error)) : String(error);
}

/** The `code` of a Node system error, such as `EADDRINUSE`. */
export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** A reason that the server cannot start, worded so that whoever runs it can act on it. */
export class StartupError extends Error {}
