// PGlite hangs for good if the disk fills up while it writes its log. So no write starts that might fill it.
import { statfs } from 'node:fs/promises';
import {
  type DatabaseConnection,
  PostgresDialect,
  type PostgresDialectConfig,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import { diskFull } from './failures.ts';

/** The largest save, in a record, in its version, and twice more in the log. */
const ROOM_BYTES = 64 * 2 ** 20;

/** Whether the folder's disk could take so many bytes, and still have room for a save. */
export async function hasRoom(folder: string, bytes = 0): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize >= ROOM_BYTES + bytes;
}

/** A dialect that refuses to begin a write while the folder's disk is nearly full. */
export function keepRoomIn(folder: string, config: PostgresDialectConfig): PostgresDialect {
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings) {
      if (settings.accessMode !== 'read only' && !(await hasRoom(folder))) throw diskFull();
      return super.beginTransaction(connection, settings);
    }
  }
  return Object.assign(new PostgresDialect(config), { createDriver: () => new Driver(config) });
}
