import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { StartupError } from '../server/index.ts';
import { exportDatabase } from '../server/transfer/export-database.ts';
import type { OnProgress } from '../server/transfer/format.ts';
import { importDatabase } from '../server/transfer/import-database.ts';
import { checkExport } from '../server/transfer/read-export.ts';
import { requireDatabase, withDatabase, withDatabaseOptions } from './database-options.ts';
import { openStore, withStorageOptions } from './storage-options.ts';

const PROGRESS_STEP_PERCENT = 5;

export function exportCommand(): Command {
  const command = new Command('export')
    .description('Write all content, history and uploads to a file.')
    .argument('<file>', 'gzipped if its name ends in .gz')
    .option('--replace', 'write over a file of that name')
    .option('--without-files', 'leave out the uploaded files themselves');

  return withStorageOptions(withDatabaseOptions(command)).action(
    async (file: string, flags: { replace?: true; withoutFiles?: true }) => {
      requireDatabase(command);
      if (existsSync(file) && !flags.replace) {
        throw new StartupError(`${file} exists. Choose another name, or give --replace.`);
      }
      const files = flags.withoutFiles ? undefined : await openStore(command);
      await withDatabase(command, (db) => exportDatabase(db, file, printProgress(), files));
      console.log(`Exported to ${file}.`);
    },
  );
}

export function importCommand(): Command {
  const command = new Command('import')
    .description('Fill an empty database from an exported file.')
    .argument('<file>', 'what "acetate export" wrote')
    .option('--replace', 'delete all that the database holds, if the file is sound');

  return withStorageOptions(withDatabaseOptions(command)).action(
    async (file: string, flags: { replace?: true }) => {
      // Before the database is so much as created or locked.
      console.error(`Checking ${file}`);
      await checkExport(file);
      const files = await openStore(command);
      const options = { replace: flags.replace, files, onProgress: printProgress() };
      await withDatabase(command, (db) => importDatabase(db, file, options));
      console.log(`Imported ${file}.`);
    },
  );
}

/** Whole lines, which read as well in a job's log as in a terminal. */
function printProgress(): OnProgress {
  let printed = -1;
  return (done, total, table) => {
    const step = Math.floor((100 * done) / total / PROGRESS_STEP_PERCENT);
    if (step === printed) return;
    printed = step;
    console.error(`${step * PROGRESS_STEP_PERCENT}%: ${done} of ${total} rows (${table})`);
  };
}
