import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase, hasPostgres, startPostgres } from '../../src/server/testing/postgres.ts';

/** Starts the built demo in this process. */
async function startDemo(folder, source?) {
  const demo = await import(new URL('../../dist/demo/demo.js', import.meta.url).href);
  return demo.startDemo({ port: 0, folder, source });
}

/** It goes when the run ends. */
const makeFolder = () => mkdtempSync(join(process.env.ACETATE_TEST_FOLDER, 'copy-'));

/** A data folder of the caller's own, with the demo's content. */
export function copySeededFolder() {
  const folder = makeFolder();
  cpSync(join(process.env.ACETATE_TEST_FOLDER, 'seeded'), folder, { recursive: true });
  return folder;
}

/**
 * A demo of one worker's own. It is on a PostgreSQL server if there is one, which answers requests
 * side by side as production does.
 */
export async function startWorkersDemo() {
  if (!hasPostgres) return startDemo(copySeededFolder());
  const { url, drop } = await createDatabase(process.env.ACETATE_TEST_POSTGRES);
  const demo = await startDemo(makeFolder(), { url });
  return { ...demo, close: () => demo.close().then(drop) };
}

/** Playwright's global set-up: a first start is slow, so it happens once. */
export default async function seedOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'acetate-e2e-'));
  process.env.ACETATE_TEST_FOLDER = folder;
  await (await startDemo(join(folder, 'seeded'))).close();
  const postgres = hasPostgres ? await startPostgres() : undefined;
  if (postgres) process.env.ACETATE_TEST_POSTGRES = postgres.url;
  return async () => {
    await postgres?.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
