import { randomBytes, randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { bucketStore, createApp, folderStore } from '../../index.ts';
import { makeFolder } from '../../testing/databases.ts';
import { hasSeaweed, startSeaweed } from '../../testing/seaweed.ts';
import { SECRET, startTestServer } from '../../testing/test-server.ts';
import { namesIn, photo, sample } from '../../testing/uploads.ts';

const { db, tokenOf } = await startTestServer();
const folder = await makeFolder();
const seaweed = hasSeaweed ? await startSeaweed() : undefined;
afterAll(() => Promise.all([rm(folder, { recursive: true }), seaweed?.stop()]));

const STORES = [
  ['a folder', () => folderStore(join(folder, randomUUID()))],
  ...(seaweed
    ? [['a bucket', () => bucketStore({ ...seaweed.options, prefix: `/año 1/${randomUUID()}` })]]
    : []),
];
const NAME = 'ab'.repeat(32);

describe.each(STORES)('%s', (_, open) => {
  test('stores, reads in part, lists and removes', async () => {
    const store = open();
    const content = randomBytes(300_000);
    expect([await store.stat(NAME), await store.read(NAME), await namesIn(store)]).toEqual([
      undefined,
      undefined,
      [],
    ]);

    await store.put(NAME, Readable.from([content]), content.length);
    expect(await store.stat(NAME)).toEqual({ bytes: 300_000, modified: expect.any(Date) });
    expect((await buffer(await store.read(NAME))).equals(content)).toBe(true);
    expect(await buffer(await store.read(NAME, { start: 5, end: 9 }))).toEqual(
      content.subarray(5, 10),
    );
    expect(await namesIn(store)).toEqual([NAME]);

    await store.remove(NAME);
    expect(await namesIn(store)).toEqual([]);
  });

  test('keeps nothing of a file that breaks off', async () => {
    const store = open();
    async function* broken() {
      yield randomBytes(1000);
      throw new Error('Gone.');
    }
    await expect(store.put(NAME, Readable.from(broken()), 2000)).rejects.toThrow();
    expect(await namesIn(store)).toEqual([]);
  });

  test('lets one instance serve what another has taken in', async () => {
    const files = open();
    const [one, other] = [1, 2].map(() => createApp({ db, files, identity: { secret: SECRET } }));
    async function upload(content) {
      const body = new FormData();
      body.set('file', new File([content], 'file'));
      const headers = { Authorization: `Bearer ${await tokenOf('editor')}` };
      return (await (await one.request('/v1/media', { method: 'POST', headers, body })).json()).url;
    }

    const part = await other.request(await upload(sample('clip.mp4')), {
      headers: { Range: 'bytes=4-7' },
    });
    expect([part.status, await part.text()]).toEqual([206, 'ftyp']);
    const url = `${await upload(await photo())}?w=320`;
    for (const app of [one, other]) {
      const small = await app.request(url, { headers: { Accept: 'image/webp' } });
      expect((await small.text()).slice(0, 16)).toContain('WEBP');
    }
    expect(await namesIn(files)).toHaveLength(3);
  });
});

describe.runIf(seaweed)('a bucket', () => {
  test('lists more than one reply holds', async () => {
    const store = bucketStore({ ...seaweed.options, prefix: 'many' });
    const names = Array.from({ length: 1005 }, (_, index) => `${NAME}-${index}`);
    for (const name of names) await store.put(name, Readable.from([Buffer.from('x')]), 1);
    expect(await namesIn(store)).toEqual(names.sort());
  });

  test('names a wrong key, without giving it away', async () => {
    const store = bucketStore({ ...seaweed.options, secretKey: 'wrong' });
    await expect(namesIn(store)).rejects.toThrow(
      /^the bucket uploads at \S+ answered 403 SignatureDoesNotMatch$/,
    );
  });
});
