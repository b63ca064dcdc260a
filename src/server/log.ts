import { errorCode } from './read-error.ts';

type Write = (fields: object, message: string) => void;

/** Where the server says what happens. A pino logger fits. */
export interface Log {
  info: Write;
  error: Write;
}

/** Failures only, on the console. */
export const consoleLog: Log = {
  info() {},
  error: (fields, message) => console.error(message, ...Object.values(fields)),
};

/** What may be logged of an error. A driver's errors also carry rows, and the connection's password. */
export function toLogged(error: unknown) {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  return { error: { message, code: errorCode(error), stack } };
}
