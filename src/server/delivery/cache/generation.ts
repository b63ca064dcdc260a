import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { asCaller } from '../../db/share-pool.ts';
import type { Db } from '../../db/tables.ts';

/** A database that takes longer than this over one row is not answering. */
const PATIENCE_MS = 3000;

/**
 * Names the state of all that pupils can get. It is one for all apps, since pages, sections and links
 * cross from one to another.
 */
export async function readGeneration(db: Db): Promise<string> {
  const { rows } = await asCaller({ patienceMs: PATIENCE_MS }, () =>
    sql<{ id: string }>`select current_generation() as id`.execute(db),
  );
  return String(rows[0]?.id);
}

/** Lets calls that wait together share one run of `check`. None joins a run that began before it came. */
export function shareRuns(check: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;

  return () => {
    if (next) return next;
    next = running.then(async () => {
      // Or the first of the requests that came together would have a run to itself.
      await nextTurn();
      next = undefined;
      return check();
    });
    running = next.catch(() => {});
    return next;
  };
}
