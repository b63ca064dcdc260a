import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { hasRoom } from '../../db/keep-room.ts';
import { errorCode } from '../../errors.ts';
import { type FileStore, noRoom } from './file-store.ts';

/** Keeps files in a folder, which is made when the first one comes. */
export function folderStore(folder: string): FileStore {
  const root = resolve(folder);
  // Some file systems slow down with many files in one folder.
  const pathOf = (name: string) => join(root, name.slice(0, 2), name);

  return {
    place: `the folder ${root}`,
    async put(name, content, bytes) {
      const unfinished = pathOf(`${name}-${randomUUID()}.unfinished`);
      try {
        await mkdir(dirname(unfinished), { recursive: true });
        // The embedded database may be on the same disk.
        if (!(await hasRoom(root, bytes))) throw noRoom();
        await pipeline(content, createWriteStream(unfinished, { flush: true }));
        await rename(unfinished, pathOf(name));
      } catch (error) {
        content.destroy();
        await rm(unfinished, { force: true });
        throw error;
      }
    },
    read: async (name, range) =>
      (await open(pathOf(name)).catch(ifAbsent))?.createReadStream(range),
    async stat(name) {
      const found = await stat(pathOf(name)).catch(ifAbsent);
      return found && { bytes: found.size, modified: found.mtime };
    },
    async *list() {
      for (const part of (await readdir(root).catch(ifAbsent)) ?? []) {
        if (/^[0-9a-f]{2}$/.test(part)) yield* await readdir(join(root, part));
      }
    },
    remove: (name) => rm(pathOf(name), { force: true }),
  };
}

function ifAbsent(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}
