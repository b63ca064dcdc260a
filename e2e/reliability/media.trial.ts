// The steps of docs/reference/media.md, with the built command.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeFolder } from '../../src/server/testing/databases.ts';
import { hasSeaweed } from '../../src/server/testing/seaweed.ts';
import { photo } from '../../src/server/testing/uploads.ts';
import { DATABASES, databaseFor, openBucket, run, serve } from './support/processes.ts';
import { clientFor, tokenFor } from './support/staff.ts';

async function scratch() {
  const folder = await makeFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('an upload needs no set-up, and an export takes it to another store', async () => {
  const [first, folder] = [await databaseFor('PGlite'), await scratch()];
  let server = await serve(first.env);
  const client = clientFor(await tokenFor('editor'), (to, init) => fetch(server.url + to, init));
  const { url } = await client.call('uploadMedia', { file: new File([await photo()], 'Pond') });
  const download = async () => Buffer.from(await (await fetch(server.url + url)).arrayBuffer());
  const stored = await download();
  await server.stop();

  const file = join(folder, 'all.jsonl.gz');
  const second = {
    ...(await databaseFor(DATABASES.at(-1), { isSeeded: false })).env,
    ...(hasSeaweed ? await openBucket() : { ACETATE_MEDIA_FOLDER: join(folder, 'media') }),
  };
  expect((await run(['export', file], first.env)).code).toBe(0);
  expect((await run(['import', file], second)).code).toBe(0);
  expect((await run(['clean-media', '--older-than', '0'], second)).output).toContain(
    'Removed 0 files',
  );
  server = await serve(second);
  expect((await download()).equals(stored)).toBe(true);
  expect((await server.stop()).output.includes('Several instances need --s3-bucket')).toBe(
    !hasSeaweed && DATABASES.length > 1,
  );

  if (!hasSeaweed) return;
  expect(await run(['clean-media'], { ...second, ACETATE_S3_SECRET_KEY: 'wrong' })).toEqual({
    code: 1,
    output: expect.stringMatching(/Uploads cannot be stored: .* 403 SignatureDoesNotMatch/),
  });
});

test.runIf(DATABASES.length > 1)('on PostgreSQL, a server with no bucket says so', async () => {
  const { env } = await databaseFor('PostgreSQL');
  const server = await serve(env, ['--media-folder', await scratch()]);
  await fetch(`${server.url}/healthz`);
  expect((await server.stop()).output).toContain('Several instances need --s3-bucket');
});
