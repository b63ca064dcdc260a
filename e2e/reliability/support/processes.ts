import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { makeSource, postgres } from '../../../src/server/testing/databases.ts';
import { startSeaweed } from '../../../src/server/testing/seaweed.ts';
import { SECRET } from '../../../src/server/testing/test-server.ts';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

export const DATABASES = postgres ? ['PGlite', 'PostgreSQL'] : ['PGlite'];

/** A database of that kind, which goes when the test ends. `env` names it to a command. */
export async function databaseFor(kind, options = {}) {
  const source = await makeSource({ ...options, onServer: kind === 'PostgreSQL' });
  onTestFinished(source.drop);
  return {
    ...source,
    env: source.url ? { DATABASE_URL: source.url } : { ACETATE_DATA: source.folder },
  };
}

/** A SeaweedFS that goes when the test ends, as the settings that name it to a command. */
export async function openBucket() {
  const { options, stop } = await startSeaweed();
  onTestFinished(stop);
  return {
    ACETATE_S3_BUCKET: options.bucket,
    ACETATE_S3_ENDPOINT: options.endpoint,
    ACETATE_S3_ACCESS_KEY: options.accessKey,
    ACETATE_S3_SECRET_KEY: options.secretKey,
  };
}

/** Starts the built command with no settings but those given, and ends it with the test at the latest. */
function start(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output = (output + text).slice(-100_000);
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  return { pid: child.pid, stdout: child.stdout, ended, stop };
}

export const run = (args, env) => start(args, env).ended;

/** Runs `acetate serve` on a free port of this machine, and waits until it answers. */
export async function serve(env, args = []) {
  const server = start(['serve', '--port', '0', ...args], { ACETATE_JWT_SECRET: SECRET, ...env });
  const log = createInterface(server.stdout);
  const logged = (message) =>
    new Promise((resolve) =>
      log.on('line', (line) => line.includes(message) && resolve(JSON.parse(line))),
    );
  const failed = server.ended.then(({ output }) => Promise.reject(new Error(output)));
  const { url } = await Promise.race([logged('is ready'), failed]);
  return { ...server, url, logged };
}
