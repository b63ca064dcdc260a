import { Command } from 'commander';
import { StartupError } from '../server/index.ts';
import { cleanUpFiles } from '../server/media/clean-up.ts';
import { parseCount } from './arguments.ts';
import { requireDatabase, withDatabase, withDatabaseOptions } from './database-options.ts';
import { openStore, withStorageOptions } from './storage-options.ts';

const HOUR_MS = 3_600_000;

export function cleanMediaCommand(): Command {
  const command = new Command('clean-media')
    .description('Remove the uploaded files that no history and no draft needs.')
    .option('--older-than <hours>', 'leave what is newer than this', parseCount, 24)
    .option('--dry-run', 'count them, and remove nothing');

  return withStorageOptions(withDatabaseOptions(command)).action(
    async ({ olderThan, dryRun }: { olderThan: number; dryRun?: true }) => {
      requireDatabase(command);
      const store = await openStore(command);
      await withDatabase(command, async (db) => {
        // To a database that was named by mistake, every file would look unused.
        if (!(await db.selectFrom('apps').select('id').limit(1).executeTakeFirst()))
          throw new StartupError('This database has no app. Name the one that the server uses.');
        const before = new Date(Date.now() - olderThan * HOUR_MS);
        const { files, bytes } = await cleanUpFiles(db, store, { before, isDryRun: dryRun });
        const what = `${files} ${files === 1 ? 'file' : 'files'} (${(bytes / 2 ** 20).toFixed(1)} MB)`;
        console.log(`${dryRun ? 'Would remove' : 'Removed'} ${what} from ${store.place}.`);
      });
    },
  );
}
