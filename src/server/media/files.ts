// The table of stored files. Its rows never change, and belong to no app and no draft.
import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { MediaFile } from '../../model/index.ts';
import { lockByName } from '../db/lock.ts';
import type { Db, Tables } from '../db/tables.ts';
import type { Upload } from './upload.ts';

export const FILES_PATH = '/v1/media/files/';

export type FileRow = Selectable<Tables['media_files']>;

export const EXTENSIONS: Record<string, string> = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/gif': 'gif',
  'image/webp': 'webp',
  'image/avif': 'avif',
  'image/svg+xml': 'svg',
  'video/mp4': 'mp4',
  'video/webm': 'webm',
  'audio/mp4': 'm4a',
  'audio/webm': 'weba',
  'audio/mpeg': 'mp3',
  'text/vtt': 'vtt',
};

/** Notes an upload, unless the same bytes are there already, and answers it as an item holds it. */
export async function recordFile(live: Db, upload: Upload): Promise<MediaFile> {
  const { hash, sourceHash, type, bytes, width, height, resizable = false } = upload;
  await lockByName(live, `file ${hash}`);
  // The second finds a file that was downloaded from here. The third outlasts a new version of sharp.
  const [known] = await live
    .updateTable('media_files')
    .set({ upload_date: new Date() })
    .where((row) => row('hash', 'in', [hash, sourceHash]).or('source_hash', '=', sourceHash))
    .returningAll()
    .execute();
  const row =
    known ??
    (await live
      .insertInto('media_files')
      .values({
        // Random, and not the hash: whoever had the same picture could work that out.
        key: `${randomBytes(16).toString('hex')}.${EXTENSIONS[type]}`,
        ...{ hash, type, bytes, width, height, resizable },
        source_hash: sourceHash,
        is_animated: upload.isAnimated ?? false,
      })
      .returningAll()
      .executeTakeFirstOrThrow());
  return { name: upload.name, ...toMediaFile(row) };
}

export function toMediaFile({ key, type, bytes, width, height, resizable }: FileRow): MediaFile {
  const size = width && height ? { width, height } : {};
  return {
    url: FILES_PATH + key,
    type,
    bytes: Number(bytes),
    ...size,
    ...(resizable && { resizable }),
  };
}

export async function findFile(db: Db, url: string): Promise<FileRow | undefined> {
  const key = url.slice(FILES_PATH.length);
  if (!url.startsWith(FILES_PATH) || !/^[\w.]+$/.test(key)) return undefined;
  return db.selectFrom('media_files').selectAll().where('key', '=', key).executeTakeFirst();
}
