import { setTimeout as pause } from 'node:timers/promises';
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { consoleLog, type Log, toLogged } from '../log.ts';
import { messageOf, StartupError } from '../startup-error.ts';
import { migrate } from './migrate.ts';
import { NotificationRelay } from './notifications.ts';
import type { Db, Tables } from './tables.ts';

const DEFAULT_POOL_SIZE = 10;
const TIMEOUT_MS = 10_000;
const RECONNECT_MS = 500;
const HEARTBEAT_MS = 10_000;

/** Compiling a query costs more than these take. An instance that hangs must not keep its locks. */
const SESSION = CompiledQuery.raw("set jit = off; set idle_in_transaction_session_timeout = '60s'");

export interface PostgresSource {
  /** `postgres://user:password@host/database` */
  url: string;
  /** How many connections serve requests. One more listens for other instances' writes. */
  poolSize?: number;
  log?: Log;
}

/** Opens and migrates a database on a PostgreSQL server, which any number of instances may share. */
export async function openPostgres(source: PostgresSource) {
  const { url, poolSize = DEFAULT_POOL_SIZE, log = consoleLog } = source;
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new StartupError('A database URL looks like postgres://user:password@host/database.');
  }
  const config = {
    connectionString: url,
    fallback_application_name: 'acetate',
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool({ ...config, max: poolSize });
  pool.on('error', (error) => log.error(toLogged(error), 'An idle database connection was lost.'));
  // A connection in use reports its loss to its query too, but an unheard event would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(SESSION)),
    }),
  });

  try {
    await requireUtf8(db);
    await migrate(db);
    const notifications = new NotificationRelay();
    const stopListening = await keepListening(config, notifications, log);
    return { db, notifications, close: () => stopListening().then(() => db.destroy()) };
  } catch (error) {
    await db.destroy();
    if (error instanceof StartupError) throw error;
    // The URL is left out, since it holds the password.
    throw new StartupError(`The PostgreSQL database cannot be used: ${messageOf(error)}.`);
  }
}

async function requireUtf8(db: Db) {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

/** Listens on a connection of its own, and on a new one whenever that is lost. Returns the stop. */
async function keepListening(config: pg.ClientConfig, relay: NotificationRelay, log: Log) {
  let isStopped = false;

  async function connect() {
    const client = new pg.Client({ ...config, query_timeout: TIMEOUT_MS });
    const ended = new Promise((resolve) => client.once('end', resolve));
    client.on('error', () => client.end());
    try {
      await client.connect();
      await relay.listenOn(client);
    } catch (error) {
      await client.end();
      throw error;
    }
    // A connection that the network has dropped is just as silent as one with nothing to tell.
    const beat = () => client.query('select 1').catch(() => client.end());
    const heartbeat = setInterval(beat, HEARTBEAT_MS);
    return { client, ended: ended.then(() => clearInterval(heartbeat)) };
  }

  let current = await connect();

  async function reconnect() {
    log.error({}, 'The database cannot be heard. Open tabs poll until it can.');
    while (!isStopped) {
      await pause(RECONNECT_MS);
      const next = await connect().catch(() => undefined);
      if (!next) continue;
      current = next;
      return isStopped ? next.client.end() : log.info({}, 'The database can be heard again.');
    }
  }

  async function watch() {
    while (!isStopped) await current.ended.then(() => (isStopped ? undefined : reconnect()));
  }

  const watching = watch();
  return async () => {
    isStopped = true;
    await Promise.all([current.client.end(), watching]);
  };
}
