import { sql } from 'kysely';
import { MEDIA_ID_PREFIX } from '../../model/media/media.ts';
import type { Db } from '../db/tables.ts';
import { FILES_PATH } from './files.ts';
import { type FileStore, hashIn } from './storage/file-store.ts';

export interface CleanUpOptions {
  /** Only files from before this go. A newer one may be on its way in, or wanted back by an undo. */
  before: Date;
  /** Counts, and removes nothing. */
  isDryRun?: boolean;
}

/** Removes the files that no version of any item and no draft needs, with their sizes. */
export async function cleanUpFiles(db: Db, store: FileStore, { before, isDryRun }: CleanUpOptions) {
  const items = `${MEDIA_ID_PREFIX}%`;
  // A published draft can be rolled back. Only a discarded one is of no more use.
  const needed = sql`
    select (regexp_matches(record, ${`${FILES_PATH}([\\w.]+)`}, 'g'))[1] from (
      select snapshot::text as record from asset_versions where asset_id like ${items}
      union all
      select concat(base, head, clash) from draft_records join drafts on drafts.id = draft_id
      where draft_records.id like ${items} and outcome is distinct from 'discarded'
    ) as records`;
  const unneeded = sql`from media_files where upload_date < ${before} and key not in (${needed})`;
  const forgetting = isDryRun
    ? sql`select hash ${unneeded}`
    : sql`delete ${unneeded} returning hash`;
  const forgotten = new Set((await forgetting.execute(db)).rows.map((row) => (row as Row).hash));

  const rows = await db.selectFrom('media_files').select('hash').execute();
  const kept = new Set(rows.map(({ hash }) => hash).filter((hash) => !forgotten.has(hash)));
  const removed = { files: 0, bytes: 0 };
  for await (const name of store.list()) {
    const hash = hashIn(name);
    if (!hash || kept.has(hash)) continue;
    // Asked last, since an upload of the same bytes writes the file anew.
    const found = await store.stat(name);
    if (!found || found.modified >= before) continue;
    if (!isDryRun) await store.remove(name);
    removed.files++;
    removed.bytes += found.bytes;
  }
  return removed;
}

type Row = { hash: string };
