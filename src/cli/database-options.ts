import { type Command, Option } from 'commander';
import { holdsDatabase } from '../server/db/open-database.ts';
import { type Database, type DatabaseSource, openDatabase, StartupError } from '../server/index.ts';
import { parseText } from './arguments.ts';

/** Adds the two ways of naming a database, which `sourceOf` reads. */
export function withDatabaseOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--data <folder>', 'the folder of an embedded database')
        .env('ACETATE_DATA')
        .argParser(parseText)
        .default('.acetate/data'),
    )
    .addOption(
      new Option('--database-url <url>', 'a PostgreSQL database, in place of the folder')
        .env('DATABASE_URL')
        .argParser(parseText),
    );
}

/** A flag beats the environment, so that one shell can export from a folder and import to a server. */
export function sourceOf(command: Command): Exclude<DatabaseSource, { pglite: unknown }> {
  const { data, databaseUrl } = command.opts<{ data: string; databaseUrl?: string }>();
  const [ofFolder, ofUrl] = ['data', 'databaseUrl'].map((key) => command.getOptionValueSource(key));
  if (ofFolder === ofUrl) {
    throw new StartupError('Both a data folder and a database URL are given. Give only one.');
  }
  return databaseUrl && ofFolder !== 'cli' ? { url: databaseUrl } : { folder: data };
}

/** The command's data folder, if no database has been made in it. */
export function findEmptyFolder(command: Command): string | undefined {
  const source = sourceOf(command);
  return 'folder' in source && !holdsDatabase(source.folder) ? source.folder : undefined;
}

/** Opens the command's database for the length of one piece of work. */
export async function withDatabase(command: Command, work: (db: Database['db']) => Promise<void>) {
  const { db, close } = await openDatabase(sourceOf(command));
  await work(db).finally(close);
}

/** For a command that has no use for a new database. */
export function requireDatabase(command: Command): void {
  const empty = findEmptyFolder(command);
  if (!empty) return;
  throw new StartupError(
    `There is no database in ${empty}. Name one with --data or --database-url.`,
  );
}
