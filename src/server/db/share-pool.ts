// How requests share a pool of connections, so that none waits for ever and none can stop the rest.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import PQueue from 'p-queue';
import type pg from 'pg';
import { DatabaseUnavailable } from './failures.ts';

/** The most of the pool that each kind of work may hold. Reads together leave some for writes. */
const SHARES = { pupilRead: 0.4, staffRead: 0.3, write: 0.8 };
const LONGEST_WAIT_MS = 10_000;
/** Longer than the statement timeout, so that it passes only when the database says nothing at all. */
const PATIENCE_MS = 10_000;
/** A query whose caller has gone may still finish in this time, which is cheaper than a new connection. */
const LAST_CHANCE_MS = 200;

export type Lane = keyof typeof SHARES;

export interface Caller {
  /** Without one, it takes the next connection that is free. */
  lane?: Lane;
  /** Ends its queries. */
  signal?: AbortSignal;
  /** How long one query may go unanswered. */
  patienceMs?: number;
}

const callers = new AsyncLocalStorage<Caller>();

/** Runs `work` with its queries held to the caller's limits. Other queries, such as migrations, have none. */
export const asCaller = <Result>(caller: Caller, work: () => Result) => callers.run(caller, work);

export type ConnectionCounts = Record<'busy' | 'idle' | 'waiting', number>;

/**
 * A query is ended by dropping its connection. That cannot be done to an embedded database, whose
 * queries run to their end on this very thread.
 */
export function sharePool(pool: pg.Pool, { canDrop }: { canDrop: boolean }) {
  const laneOf = (share: number) =>
    new PQueue({ concurrency: Math.max(1, Math.floor(pool.options.max * share)) });
  const lanes: Record<Lane, PQueue> = {
    pupilRead: laneOf(SHARES.pupilRead),
    staffRead: laneOf(SHARES.staffRead),
    write: laneOf(SHARES.write),
  };

  async function connect() {
    const caller = callers.getStore();
    const leaveLane = caller?.lane && (await enter(lanes[caller.lane]));
    try {
      if (caller?.signal?.aborted) throw callerGone();
      return lend(await pool.connect(), canDrop ? caller : undefined, leaveLane);
    } catch (error) {
      leaveLane?.();
      throw error;
    }
  }

  return {
    pool: { connect, end: () => pool.end() } satisfies PostgresPool,
    countConnections: (): ConnectionCounts => ({
      busy: pool.totalCount - pool.idleCount,
      idle: pool.idleCount,
      waiting: Object.values(lanes).reduce((sum, { size }) => sum + size, pool.waitingCount),
    }),
  };
}

const callerGone = () => new DatabaseUnavailable('The caller has gone.');

/** Waits for a place in a lane, and answers the way to leave it. */
function enter(lane: PQueue): Promise<() => void> {
  const waiting = new AbortController();
  const giveUp = () => waiting.abort(new DatabaseUnavailable('No connection came free in time.'));
  const timer = setTimeout(giveUp, LONGEST_WAIT_MS);

  return new Promise((admit, refuse) => {
    function stay() {
      clearTimeout(timer);
      return new Promise<void>(admit);
    }
    lane.add(stay, { signal: waiting.signal }).catch(refuse);
  });
}

/** A connection that is dropped when a query outlasts the caller, or the caller's patience. */
function lend(client: pg.PoolClient, caller: Caller | undefined, onRelease?: () => void) {
  let whyDropped: Error | undefined;
  let lastChance: NodeJS.Timeout | undefined;

  function drop(why: Error) {
    if (!whyDropped) client.release(true);
    whyDropped ??= why;
  }
  function onAbort() {
    lastChance = setTimeout(() => drop(callerGone()), LAST_CHANCE_MS);
  }
  caller?.signal?.addEventListener('abort', onAbort);

  async function query(text: string, parameters: unknown[]) {
    if (whyDropped) throw whyDropped;
    const onSilence = () => drop(new DatabaseUnavailable('The database does not answer.'));
    const silence = caller && setTimeout(onSilence, caller.patienceMs ?? PATIENCE_MS);
    try {
      return await client.query(text, parameters);
    } catch (error) {
      throw whyDropped ?? error;
    } finally {
      clearTimeout(silence);
    }
  }

  function release() {
    caller?.signal?.removeEventListener('abort', onAbort);
    clearTimeout(lastChance);
    if (!whyDropped) client.release();
    onRelease?.();
  }

  // Kysely's type also has a form of `query` for cursors, which nothing here uses.
  return { query, release } as unknown as PostgresPoolClient;
}
