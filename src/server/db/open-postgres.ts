import { setMaxListeners } from 'node:events';
import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf, StartupError } from '../errors.ts';
import { consoleLog, type Log, toLogged } from '../log.ts';
import { keepListening } from './keep-listening.ts';
import { migrate } from './migrate.ts';
import { NotificationRelay } from './notifications.ts';
import { sharePool } from './share-pool.ts';
import type { Db, Tables } from './tables.ts';

const DEFAULT_POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 5000;
/** How long closing waits for the server, which may have stopped answering. */
const CLOSE_TIMEOUT_MS = 1500;

const SESSION = `
  -- Compiling a query costs more than these take.
  set jit = off;
  set statement_timeout = '8s';
  set lock_timeout = '4s';
  -- An instance that hangs must not keep its locks.
  set idle_in_transaction_session_timeout = '10s';
  set tcp_user_timeout = '10s';
  -- A query ends soon after its connection is dropped. A server on Windows cannot check for that.
  do $$ begin
    set client_connection_check_interval = '250ms';
  exception when invalid_parameter_value then null; end $$
`;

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
  const cutOff = new AbortController();
  setMaxListeners(0, cutOff.signal);
  const config = {
    connectionString: url,
    fallback_application_name: 'acetate',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    stream: () => new Socket({ signal: cutOff.signal }),
  };
  const pool = new pg.Pool({
    ...config,
    max: poolSize,
    onConnect: (client) => client.query(SESSION),
  });
  pool.on('error', (error) => log.error(toLogged(error), 'An idle database connection was lost.'));
  // A connection in use reports its loss to its query too, but an unheard event would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  const shared = sharePool(pool, { canDrop: true });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: shared.pool }) });

  try {
    await requireUtf8(db);
    await migrate(db);
    const notifications = new NotificationRelay();
    const stopListening = await keepListening(config, notifications, log);
    async function close() {
      setTimeout(() => cutOff.abort(), CLOSE_TIMEOUT_MS).unref();
      await Promise.all([stopListening(), db.destroy()]);
    }
    return { db, notifications, countConnections: shared.countConnections, close };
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
