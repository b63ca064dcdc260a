// The uploaded files in an export. Each is a run of lines, so that none is ever whole in memory.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Db } from '../db/tables.ts';
import type { FileStore } from '../media/storage/file-store.ts';
import type { Piece } from './format.ts';

/** The pieces of every file that the database knows. Sizes are left out, since they are made again. */
export async function* readPieces(trx: Db, store: FileStore): AsyncGenerator<Piece> {
  const rows = await trx.selectFrom('media_files').select('hash').orderBy('hash').execute();
  for (const { hash } of rows) {
    const content = await store.read(hash);
    if (!content) {
      throw new Error(
        `the uploaded file ${hash} is not in ${store.place}. Name the server's own folder or bucket, or give --without-files`,
      );
    }
    for await (const chunk of content) yield { file: hash, data: chunk.toString('base64') };
  }
}

/** Gathers pieces in the folder `scratch`, and stores each file once it is whole and has its hash. */
export function createPieceWriter(store: FileStore, scratch: string) {
  const path = join(scratch, 'file');
  const begin = (name?: string) => ({ name, hasher: createHash('sha256'), bytes: 0 });
  let current = begin();

  async function finish() {
    const { name, hasher, bytes } = current;
    if (name === undefined) return;
    if (hasher.digest('hex') !== name) throw new Error(`its file ${name} is damaged`);
    await store.put(name, createReadStream(path), bytes);
    await rm(path);
  }

  return {
    finish,
    async add({ file, data }: Piece) {
      if (file !== current.name) {
        await finish();
        current = begin(file);
      }
      const chunk = Buffer.from(data, 'base64');
      current.hasher.update(chunk);
      current.bytes += chunk.length;
      await appendFile(path, chunk);
    },
  };
}
