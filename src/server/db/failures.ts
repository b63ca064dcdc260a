import { ApiError } from '../../api/index.ts';
import { errorCode } from '../errors.ts';

const MAX_ATTEMPTS = 4;

// SQLSTATE codes, and those of Node's sockets.
const UNIQUE_VIOLATION = '23505';
const DEADLOCK_OR_SERIALIZATION = /^40(P01|001)$/;
const UNSTORABLE_VALUE = /^(22...|54000)$/;
/** A statement, a wait for a lock, or a transaction that stood idle. */
const TIMED_OUT = /^(57014|55P03|25P03)$/;
const DISK_FULL = '53100';
const OUT_OF_REACH =
  /^(08...|53...|57P0.|25006|ECONN\w+|EPIPE|ENOENT|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E\w+UNREACH)$/;
/** The driver gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|timeout exceeded when trying)|is not queryable$/;

/** A query was given up on, through no fault of its own. */
export class DatabaseUnavailable extends Error {}

/**
 * Runs a transaction, and again if it lost a race with another. The next attempt sees what the winner
 * wrote, and so can succeed or refuse in its own words.
 */
export async function retryRaces<Result>(transact: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transact();
    } catch (error) {
      const code = String(errorCode(error));
      const isRace = code === UNIQUE_VIOLATION || DEADLOCK_OR_SERIALIZATION.test(code);
      if (!isRace || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** The answer to a failure of the database, unless it shows a fault in the server. */
export function explainFailure(error: Error): ApiError | undefined {
  const code = String(errorCode(error));
  if (code === UNIQUE_VIOLATION) return new ApiError(409, 'This clashes with another record.');
  if (UNSTORABLE_VALUE.test(code)) {
    return new ApiError(400, `The database cannot take a value: ${error.message}.`);
  }
  if (DEADLOCK_OR_SERIALIZATION.test(code)) {
    return new ApiError(503, 'Too many changes to the same records came at once. Try again.');
  }
  if (TIMED_OUT.test(code)) {
    return new ApiError(503, 'The database took too long over this. Try again in a moment.');
  }
  if (code === DISK_FULL) return diskFull();
  if (
    error instanceof DatabaseUnavailable ||
    OUT_OF_REACH.test(code) ||
    LOST_CONNECTION.test(error.message)
  ) {
    return new ApiError(503, 'The database is out of reach or too busy. Try again in a moment.');
  }
  return undefined;
}

export const diskFull = () =>
  new ApiError(503, "The database's disk is full. Nothing can be saved until there is room on it.");
