import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serveFiles } from './serve-files.ts';

let folder: string;
let app: Hono;
const get = (name, encoding = '') =>
  app.request(`/${name}`, { headers: { 'Accept-Encoding': encoding } });

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'acetate-files-'));
  app = new Hono().get('/:file', serveFiles(folder));
  await writeFile(join(folder, 'loader.js'), 'first();');
});
afterEach(() => rm(folder, { recursive: true }));

test('a text file goes gzipped to those who accept it, and plain to the rest', async () => {
  const zipped = await get('loader.js', 'br, gzip');
  expect(zipped.headers.get('Content-Encoding')).toBe('gzip');
  expect(zipped.headers.get('Vary')).toBe('Accept-Encoding');
  expect(gunzipSync(await zipped.arrayBuffer()).toString()).toBe('first();');

  for (const encoding of ['', 'br', 'gzip;q=0'])
    expect(await (await get('loader.js', encoding)).text()).toBe('first();');
});

test('a picture is never gzipped', async () => {
  await writeFile(join(folder, 'cat.png'), 'pixels');
  expect(await (await get('cat.png', 'gzip')).text()).toBe('pixels');
});

test.each(['loader.js', 'logo-20240101.png'])(
  '%s is served anew when it has changed, and not when it has gone',
  async (name) => {
    await writeFile(join(folder, name), 'first');
    const before = await get(name);
    await writeFile(join(folder, name), 'second');
    const after = await get(name);
    expect(await after.text()).toBe('second');
    expect(after.headers.get('ETag')).not.toBe(before.headers.get('ETag'));

    await rm(join(folder, name));
    expect((await get(name)).status).toBe(404);
  },
);
