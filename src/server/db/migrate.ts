import { Migrator, sql } from 'kysely';
import { StartupError } from '../startup-error.ts';
import { content } from './migrations/0001-content.ts';
import { pages } from './migrations/0002-pages.ts';
import { comments } from './migrations/0003-comments.ts';
import { themes } from './migrations/0004-themes.ts';
import { library } from './migrations/0005-library.ts';
import { access } from './migrations/0006-access.ts';
import { catalog } from './migrations/0007-catalog.ts';
import { presence } from './migrations/0008-presence.ts';
import type { Db } from './tables.ts';

/** A released migration never changes. Keep to SQL that PostgreSQL 15 runs. */
const MIGRATIONS = {
  '0001-content': content,
  '0002-pages': pages,
  '0003-comments': comments,
  '0004-themes': themes,
  '0005-library': library,
  '0006-access': access,
  '0007-catalog': catalog,
  '0008-presence': presence,
};

/** Brings the database up to date, in one transaction and under an advisory lock. */
export async function migrate(db: Db): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]) => {
    const up = async (trx: Db) => void (await sql.raw(statements).execute(trx));
    return [name, { up }] as const;
  });
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };

  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const cause = error instanceof Error ? error.message : String(error);
  const hint = /previously executed/.test(cause) ? ' A newer Acetate has written to it.' : '';
  throw new StartupError(`The database could not be migrated: ${cause}.${hint}`, { cause: error });
}
