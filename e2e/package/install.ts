import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Packs a copy without scripts, since `prepare` would build again from under the other tests. */
async function pack(folder) {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  return join(folder, await run(folder, 'npm', 'pack', '--silent'));
}

/** Installs the tarball in an empty folder or, with `INSTALL_FROM=git`, the last commit. */
export async function installPackage() {
  const parent = mkdtempSync(join(process.env.ACETATE_TEST_FOLDER, 'package-'));
  const source =
    process.env.INSTALL_FROM === 'git'
      ? `git+${pathToFileURL(ROOT)}#${await run(ROOT, 'git', 'rev-parse', 'HEAD')}`
      : await pack(join(parent, 'packed'));

  const folder = join(parent, 'app');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return folder;
}
