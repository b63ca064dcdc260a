import type { MiddlewareHandler } from 'hono';
import { sql } from 'kysely';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { asCaller, type ConnectionCounts } from './db/share-pool.ts';
import type { Db } from './db/tables.ts';

const PATIENCE_MS = 1000;

interface Sources {
  db: Db;
  countCachedBytes(): number;
  countConnections?(): ConnectionCounts;
}

export type Metrics = ReturnType<typeof createMetrics>;

/** What one instance has done since it started, and how it stands, in Prometheus's format. */
export function createMetrics({ db, countCachedBytes, countConnections }: Sources) {
  const registry = new Registry();
  const about = (name: string, help: string) => ({
    name: `acetate_${name}`,
    help,
    registers: [registry],
  });

  const reads = new Counter({
    ...about('pupil_reads_total', "Pupils' reads, by whether the cache had the reply."),
    labelNames: ['cache'],
  });
  const failures = new Counter({
    ...about('failures_total', 'Replies with a status of 500 or more.'),
    labelNames: ['status'],
  });
  const saves = new Histogram(about('save_seconds', 'How long writes of content took.'));
  const streams = new Gauge(about('event_streams', 'Open event streams.'));
  const cached = new Gauge(about('cache_bytes', "What the cache of pupils' replies holds."));
  const connections = new Gauge({
    ...about('database_connections', 'Connections in the pool, and requests that wait for one.'),
    labelNames: ['state'],
  });
  const late = new Gauge(about('late_schedules', 'Drafts that were due over 30 seconds ago.'));
  const readsBy = { hit: reads.labels('hit'), miss: reads.labels('miss') };
  for (const counter of Object.values(readsBy)) counter.inc(0);

  const serve: MiddlewareHandler = async (context) => {
    cached.set(countCachedBytes());
    for (const [state, count] of Object.entries(countConnections?.() ?? {}))
      connections.set({ state }, count);
    // The other figures matter most when the database is down.
    late.set(await countLateSchedules(db).catch(() => Number.NaN));
    return context.text(await registry.metrics(), 200, {
      'Content-Type': registry.contentType,
      'Cache-Control': 'no-store',
    });
  };

  return {
    serve,
    streams,
    countRead: (cache: keyof typeof readsBy) => readsBy[cache].inc(),
    countFailure: (status: number) => failures.inc({ status }),
    /** Answers the way to stop the clock. */
    timeSave: () => saves.startTimer(),
  };
}

async function countLateSchedules(db: Db): Promise<number> {
  const { count } = await asCaller({ patienceMs: PATIENCE_MS }, () =>
    db
      .selectFrom('drafts')
      .select(sql<number>`count(*)::int`.as('count'))
      .where('publish_at', '<', sql<Date>`now() - interval '30 seconds'`)
      .executeTakeFirstOrThrow(),
  );
  return count;
}
