import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type ContentWebhook,
  createApp,
  type Database,
  type DatabaseSource,
  folderStore,
  listen,
  openDatabase,
  seedIfEmpty,
  serveFiles,
} from 'acetate-editor/server';
import { catalogue } from './app/catalogue/index.ts';
import { seed } from './seed/index.ts';
import { signIn } from './sign-in.ts';

const NOT_A_PAGE = /^\/(v1|acetate|demo)\//;

/** A path relative to the built `dist/demo`. */
const built = (path: string) => fileURLToPath(new URL(path, import.meta.url));

interface DemoOptions {
  port: number;
  folder: string;
  /** Another place for the database than `folder`, which still keeps the uploads. */
  source?: DatabaseSource;
  allowedOrigins?: string[];
  contentWebhook?: ContentWebhook;
}

/** Serves the demo site, the API and the overlay from one port, seeding the database if it is new. */
export async function startDemo(options: DemoOptions) {
  const { port, folder, source = { folder }, allowedOrigins, contentWebhook } = options;
  const listener = await listen(port, '127.0.0.1');
  let database: Database | undefined;
  const close = () => listener.close().then(() => database?.close());

  try {
    database = await openDatabase(source);
    const files = folderStore(join(folder, 'media'));
    await seedIfEmpty(database.db, seed, files);
    const secret = await keepSecret(join(folder, 'demo-secret'));

    const app = createApp({
      db: database.db,
      files,
      notifications: database.notifications,
      identity: { secret },
      allowedOrigins,
      contentWebhook,
      browserFolder: built('../browser'),
    });
    app.post('/demo/sign-in', signIn(secret));
    app.get('/demo/catalogue.json', (context) => context.json(catalogue));
    app.get('/demo/assets/:file', serveFiles(built('assets')));
    app.get('*', async (context) =>
      NOT_A_PAGE.test(context.req.path)
        ? context.notFound()
        : context.html(await readFile(built('assets/index.html'), 'utf8')),
    );
    listener.serve(app.fetch);
    return { url: `http://127.0.0.1:${listener.port}`, db: database.db, fetch: app.fetch, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The secret stays with the data, so that open tabs are still signed in after a restart. */
async function keepSecret(file: string): Promise<string> {
  const kept = (await readFile(file, 'utf8').catch(() => '')).trim();
  if (kept) return kept;
  const secret = randomBytes(32).toString('hex');
  await writeFile(file, secret, { mode: 0o600 });
  return secret;
}
