import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { MIGRATION_TABLE } from '../db/migrate.ts';
import type { Db } from '../db/tables.ts';
import { messageOf, StartupError } from '../errors.ts';
import type { FileStore } from '../media/storage/file-store.ts';
import { readPieces } from './carried-files.ts';
import { CARRIED_TABLES, prepareTransfer, readColumns } from './carried-tables.ts';
import {
  Checksum,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  type Heading,
  type OnProgress,
  type Piece,
  type Row,
} from './format.ts';

const ROWS_AT_ONCE = 200;

/**
 * Writes one snapshot of the database to a file, gzipped if its name ends in `.gz`. The file appears
 * only once it is whole. With `files`, it also holds what has been uploaded.
 */
export async function exportDatabase(
  db: Db,
  file: string,
  onProgress?: OnProgress,
  files?: FileStore,
): Promise<void> {
  const unfinished = `${file}.${randomUUID()}.unfinished`;
  const snapshot = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  try {
    await snapshot.execute((trx) =>
      pipeline(
        toText(readDatabase(trx, onProgress, files)),
        /\.gz$/i.test(file) ? createGzip() : new PassThrough(),
        createWriteStream(unfinished, { mode: 0o600, flush: true }),
      ),
    );
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw new StartupError(`${file} could not be written: ${messageOf(error)}`, { cause: error });
  }
}

type Lines = AsyncGenerator<(Header | Heading | Row | Piece)[]>;

async function* toText(batches: Lines) {
  const checksum = new Checksum();
  for await (const lines of batches) {
    for (const line of lines) {
      checksum.add(line);
      yield `${JSON.stringify(line)}\n`;
    }
  }
  yield `${JSON.stringify({ sha256: checksum.finish() })}\n`;
}

async function* readDatabase(trx: Db, onProgress?: OnProgress, files?: FileStore): Lines {
  await prepareTransfer(trx);
  const header = await readHeader(trx);
  yield [header];

  let done = 0;
  for (const table of CARRIED_TABLES) {
    const columns = (await readColumns(trx, table)).map(({ name }) => name);
    yield [{ table, columns }];
    for await (const rows of readRows(trx, table, columns)) {
      yield rows;
      done += rows.length;
      onProgress?.(done, header.rows, table);
    }
  }
  if (files) for await (const piece of readPieces(trx, files)) yield [piece];
}

async function readHeader(trx: Db): Promise<Header> {
  const counts = CARRIED_TABLES.map((table) => sql`(select count(*) from ${sql.table(table)})`);
  const { migration, rows } = await trx
    .selectNoFrom([
      sql<string>`(select max(name) from ${sql.table(MIGRATION_TABLE)})`.as('migration'),
      sql<string>`${sql.join(counts, sql` + `)}`.as('rows'),
    ])
    .executeTakeFirstOrThrow();
  const date = new Date().toISOString();
  return { format: FORMAT, version: FORMAT_VERSION, migration, date, rows: Number(rows) };
}

async function* readRows(trx: Db, table: string, columns: string[]) {
  const values = columns.map((column) => sql`${sql.id(column)}::text`);
  await sql`
    declare export no scroll cursor for select ${sql.join(values)} from ${sql.table(table)}
  `.execute(trx);
  for (;;) {
    const { rows } = await sql<Record<string, string | null>>`
      fetch ${sql.lit(ROWS_AT_ONCE)} from export
    `.execute(trx);
    if (rows.length === 0) break;
    yield rows.map((row) => columns.map((column) => row[column] ?? null));
  }
  await sql`close export`.execute(trx);
}
