import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Starts the built demo in this process. */
export async function startDemo(folder) {
  const demo = await import(new URL('../../dist/demo/demo.js', import.meta.url).href);
  return demo.startDemo({ port: 0, folder });
}

/** A data folder of the caller's own, with the demo's content. It goes when the run ends. */
export function copySeededFolder() {
  const folder = mkdtempSync(join(process.env.ACETATE_TEST_FOLDER, 'copy-'));
  cpSync(join(process.env.ACETATE_TEST_FOLDER, 'seeded'), folder, { recursive: true });
  return folder;
}

/** Playwright's global set-up: a first start is slow, so it happens once. */
export default async function seedOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'acetate-e2e-'));
  process.env.ACETATE_TEST_FOLDER = folder;
  await (await startDemo(join(folder, 'seeded'))).close();
  return () => rmSync(folder, { recursive: true, force: true });
}
