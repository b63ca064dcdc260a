import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  return [
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

export const hasPostgres = Boolean(process.env.TEST_DATABASE_URL || findBinaries());

/** A server for tests to make databases on: TEST_DATABASE_URL, or else a throw-away cluster. */
export async function startPostgres({ isDurable = false } = {}) {
  if (process.env.TEST_DATABASE_URL) return { url: process.env.TEST_DATABASE_URL, stop() {} };

  const binaries = findBinaries() ?? '';
  const folder = mkdtempSync(join(tmpdir(), 'acetate-pg-'));
  const owner = findOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const how = { ...owner, cwd: folder };
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const setUp = `-D data -U postgres -A trust -E UTF8 --locale ${locale} --no-sync`;
  execFileSync(join(binaries, 'initdb'), setUp.split(' '), how);

  // Its only door is a socket in its own folder.
  const flags = ['-D', 'data', '-k', folder, '-h', '', ...(isDurable ? [] : ['-F'])];
  const server = spawn(join(binaries, 'postgres'), flags, how);
  const ended = once(server, 'exit');
  process.once('exit', () => server.kill('SIGQUIT'));
  await new Promise<void>((resolve, reject) => {
    let said = '';
    server.stderr.on('data', (text) => {
      said = (said + text).slice(-10_000);
      if (said.includes('ready to accept connections')) resolve();
    });
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${said}`)));
  });

  return {
    url: `postgres://postgres@localhost/postgres?host=${encodeURIComponent(folder)}`,
    async stop() {
      server.kill('SIGQUIT');
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function runSql(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A new database on that server: empty, or a copy of the one named `template`. */
export async function createDatabase(serverUrl: string, template = 'template0') {
  const name = `acetate_test_${randomBytes(6).toString('hex')}`;
  await runSql(serverUrl, `create database ${name} template ${template}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { name, url, drop: () => runSql(serverUrl, `drop database ${name} with (force)`) };
}
