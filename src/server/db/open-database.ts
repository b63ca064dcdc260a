import { existsSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { type Dialect, Kysely, type KyselyPlugin, PostgresDialect } from 'kysely';
import pg from 'pg';
import { messageOf, StartupError } from '../errors.ts';
import { keepRoomIn } from './keep-room.ts';
import { lockFolder } from './lock-folder.ts';
import { migrate } from './migrate.ts';
import { NotificationRelay, type Notifications } from './notifications.ts';
import { openPostgres, type PostgresSource } from './open-postgres.ts';
import { type ConnectionCounts, sharePool } from './share-pool.ts';
import type { Db, Tables } from './tables.ts';

const CLUSTER = 'postgres';

export interface Database {
  db: Db;
  /** Give these to `createApp`, for its event stream. */
  notifications: Notifications;
  /** Give this to `createApp`, for its metrics. */
  countConnections?(): ConnectionCounts;
  /** Gives running queries a moment to finish, then lets go of the data. */
  close(): Promise<void>;
}

/** Where the data lives: embedded PostgreSQL in a folder, the caller's own PGlite, or a server. */
export type DatabaseSource = { folder: string } | { pglite: PGlite } | PostgresSource;

/** Opens and migrates a database. A folder is created if need be, and locked until `close`. */
export async function openDatabase(source: DatabaseSource): Promise<Database> {
  if ('url' in source) return openPostgres(source);
  return 'folder' in source ? openFolder(resolve(source.folder)) : connect(source.pglite);
}

/** Whether a database has been made in the folder. */
export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, CLUSTER));
}

async function openFolder(folder: string): Promise<Database> {
  let release = () => {};
  try {
    release = lockFolder(folder);
    const cluster = join(folder, CLUSTER);
    if (!holdsDatabase(folder)) await createCluster(cluster);
    const database = await connect(await PGlite.create(cluster), folder);
    return { ...database, close: () => database.close().finally(release) };
  } catch (error) {
    release();
    if (error instanceof StartupError) throw error;
    const cause = messageOf(error);
    throw new StartupError(`The data folder ${folder} cannot be used: ${cause}`, { cause: error });
  }
}

/** Built aside and renamed, so that an interrupted first start leaves no half-made database. */
async function createCluster(path: string) {
  const unfinished = `${path}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, path);
}

/** PGlite answers without a turn of the event loop, which would shut out every other request. */
const yieldAfterQueries: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult: ({ result }) => nextTurn(result),
};

async function connect(pglite: PGlite, folder?: string): Promise<Database> {
  const pool = new pg.Pool({ ...createPgConfig(pglite), max: 1, idleTimeoutMillis: 0 });
  const shared = sharePool(pool, { canDrop: false });
  const config = { pool: shared.pool };
  const open = (dialect: Dialect) => new Kysely<Tables>({ dialect, plugins: [yieldAfterQueries] });
  // This one starts on a disk that is nearly full, so that pupils can read and the data be exported.
  const unguarded = open(new PostgresDialect(config));
  const db = folder ? open(keepRoomIn(folder, config)) : unguarded;
  const notifications = new NotificationRelay();
  const close = async () => {
    await db.destroy();
    // Kysely ends no pool that it has not used.
    if (!pool.ended) await pool.end();
    await pglite.close();
  };

  try {
    await migrate(unguarded);
    // PGlite has one connection, which the pool keeps for good.
    const client = await pool.connect();
    await notifications.listenOn(client).finally(() => client.release());
  } catch (error) {
    await close();
    throw error;
  }
  return { db, notifications, countConnections: shared.countConnections, close };
}
