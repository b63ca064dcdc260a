// The steps of docs/deployment.md, with the built command.
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { makeFolder } from '../../src/server/testing/databases.ts';
import { SECRET } from '../../src/server/testing/test-server.ts';
import { DATABASES, databaseFor, run, serve } from './support/processes.ts';

const sign = (sub, aud = 'acetate') =>
  new SignJWT({ sub, aud, iss: 'https://app.example.com' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(Buffer.from(SECRET));

async function scratch() {
  const folder = await makeFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('an empty database gets an admin, an app and a page, and moves to the other kind and back', async () => {
  const first = await databaseFor(DATABASES.at(-1), { isSeeded: false });
  const init = ['init', '--app', 'school', '--name', 'School', '--admin', 'ada'];
  expect((await run(init, first.env)).output).toContain('"ada" has every permission');
  expect((await run(['grant', 'ben', 'content.edit', 'content.publish'], first.env)).code).toBe(0);

  const settings = {
    ACETATE_JWT_ISSUER: 'https://app.example.com',
    ACETATE_JWT_AUDIENCE: 'acetate',
    ACETATE_ALLOW_ORIGIN: 'https://APP.example.com/, https://other.example.com',
    ACETATE_AUTH_HEADER: 'X-Staff',
    ACETATE_JWKS_URL: '',
    ACETATE_READ_ONLY: 'false',
  };
  let server = await serve({ ...first.env, ...settings });
  const token = await sign('ben');
  const ask = (path, bearer?, init = {}) =>
    fetch(server.url + path, {
      ...init,
      headers: {
        Origin: 'https://app.example.com',
        ...(bearer && { 'X-Staff': `Bearer ${bearer}` }),
      },
    });
  const json = async (...args) => (await ask(...args)).json();

  expect((await ask('/acetate/loader.js')).status).toBe(200);
  expect((await ask('/demo/sign-in', undefined, { method: 'POST' })).status).toBe(404);
  expect((await ask('/v1/users/me', await sign('ben', 'pupils'))).status).toBe(401);
  expect((await ask('/healthz')).headers.get('Access-Control-Allow-Origin')).toBe(
    'https://app.example.com',
  );
  expect((await json('/v1/users/me/permissions', await sign('ada'))).permissions).toHaveProperty([
    'access.manage',
  ]);

  const { plan } = await json('/v1/composed_page/sources?path=/&app=school', token);
  const edits = [
    {
      op: 'create',
      section: { id: 'hello', product_id: 'school', title: 'Hello', tree: { id: 'n' } },
    },
    { op: 'insert', at: { asset: plan.levels.page, before: null }, item: { id: 'hello' } },
  ];
  const body = JSON.stringify({ steps: [{ id: 'first', label: 'Add', edits }] });

  // A request that is half sent when the signal comes is still answered, and a stream is let go.
  await ask('/v1/events', token);
  const saving = request(`${server.url}/v1/edits`, {
    method: 'POST',
    headers: { 'X-Staff': `Bearer ${token}`, Expect: '100-continue' },
  });
  await once(saving, 'continue');
  const stopped = server.stop();
  await server.logged('is stopping');
  const [reply] = await once(saving.end(body), 'response');
  expect(reply.resume().statusCode).toBe(200);

  const { code, output } = await stopped;
  const log = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([code, log.at(-1).msg]).toEqual([0, 'Acetate has stopped.']);
  expect(log).toContainEqual(
    expect.objectContaining({ path: '/v1/edits', status: 200, user: 'ben' }),
  );
  for (const secret of [token.split('.')[2], SECRET]) expect(output).not.toContain(secret);

  const folder = await scratch();
  const [there, back, data] = ['there.jsonl.gz', 'back.jsonl', 'data'].map((name) =>
    join(folder, name),
  );
  expect((await run(['export', there], first.env)).output).toMatch(/100%: (\d+) of \1 rows/);
  expect((await run(['import', there, '--data', data], first.env)).output).toMatch(
    /100%.*Imported/s,
  );
  expect((await run(['export', back, '--data', data])).code).toBe(0);
  expect((await run(['import', back, '--replace'], first.env)).code).toBe(0);

  server = await serve({ ...first.env, ...settings }, ['--read-only']);
  expect((await json('/v1/composed_page?path=/&app=school')).page.sections).toMatchObject([
    { id: 'hello' },
  ]);
  expect((await json('/v1/edits', token, { method: 'POST', body })).meta.message).toContain(
    'read-only',
  );
});

test('a command that cannot go on says why, and leaves nothing behind', async () => {
  const folder = await scratch();
  const [data, file] = [join(folder, 'data'), join(folder, 'notes.txt')];
  writeFileSync(file, 'My notes');
  const cases = [
    [['serve'], 'Give --jwt-secret'],
    [['serve', '--jwt-secret', 'short'], 'at least 32 characters'],
    [['serve', '--jwks-url', 'https://id.invalid/keys'], 'needs --jwt-issuer and --jwt-audience'],
    [['export', file], 'There is no database in'],
    [['import', file], 'Nothing was changed'],
    [['grant', 'ben', 'content.edti'], 'A permission is'],
  ];
  for (const [args, cause] of cases) {
    expect(await run([...args, '--data', data])).toEqual({
      code: 1,
      output: expect.stringContaining(cause),
    });
  }
  expect([existsSync(data), readFileSync(file, 'utf8')]).toEqual([false, 'My notes']);
});

test('a grant in a folder that held no database says so', async () => {
  const data = join(await scratch(), 'mistyped');
  expect(await run(['grant', 'ben', 'content.edit', '--data', data])).toEqual({
    code: 0,
    output: expect.stringContaining(`${data} held no database, so this is a new one.`),
  });
});
