import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readPath } from '../../model/index.ts';
import { grant } from '../admin/users/permissions.ts';
import { folderStore, listen, openDatabase } from '../index.ts';
import { makeFolder, makeSource } from '../testing/databases.ts';
import { APP, drafting, refusal } from '../testing/drafting.ts';
import { startTestServer } from '../testing/test-server.ts';
import { animation, namesIn, photo, sample } from '../testing/uploads.ts';
import { exportDatabase } from '../transfer/export-database.ts';
import { importDatabase } from '../transfer/import-database.ts';
import { cleanUpFiles } from './clean-up.ts';

const server = await startTestServer();
const { app, db, files, call } = server;
const { as, start, step, read, publish, pupil, previewToken } = drafting(server);
const editor = as('editor');

const COVER = ['fractions-plan', 'n3', 'settings', 'picture'];
const SRT = '1\n00:00:00,000 --> 00:00:01,000\nHello\n';

const fileOf = async (content, name = 'Pond.jpg') => new File([await content], name);
const upload = async (content = photo(), name?, who = editor) =>
  who.call('uploadMedia', { app: APP, file: await fileOf(content, name) });
const replace = async (id, content, who = editor) =>
  who.call('replaceMedia', { id, file: await fileOf(content, 'New.jpg') });
async function setDetail(id, path, to, who = editor) {
  const whole = ['extended_data', 'media', ...path];
  return who.save({
    op: 'set',
    asset: id,
    path: whole,
    from: readPath(await who.asset(id), whole),
    to,
  });
}
const lesson = async (more?) => (await pupil('/lesson/fractions', more)).body.page;
const titles = async (query, who = editor) =>
  (await who.call('listMedia', query)).results.map(({ title }) => title);
const get = (url, headers = {}) => app.request(url, { headers });
const factsOf = async (reply) => sharp(await reply.arrayBuffer()).metadata();

describe('an upload', () => {
  test('becomes an item named after its file, whatever the script or the extension', async () => {
    const { asset, url } = await upload(photo(), 'Ле́то "池" cafe\u0301.png');
    expect(asset).toMatchObject({ title: 'Ле́то "池" café', type: { name: 'image' }, status_id: 1 });
    expect(asset.extended_data.media.file).toMatchObject({
      url,
      type: 'image/jpeg',
      width: 1000,
      height: 500,
    });
    expect((await upload(sample('tone.mp3'), '1.mp3')).asset).toMatchObject({
      title: '1.mp3',
      type: { name: 'video' },
    });
    expect([await titles({ kind: 'audio' }), await titles({ kind: 'video' })]).toEqual([
      ['1.mp3'],
      [],
    ]);
  });

  test('of the same bytes is one item, even at once, and even as downloaded again', async () => {
    const [first, second] = await Promise.all([upload(), upload(photo(), 'Other.jpg')]);
    const third = await upload((await get(first.url)).arrayBuffer());
    expect([second.asset.id, third.asset.id]).toEqual([first.asset.id, first.asset.id]);
    expect(await titles({})).toHaveLength(1);
  });

  test('is a new item once the earlier one has another file, or is deleted', async () => {
    const first = (await upload()).asset.id;
    await replace(first, photo('red'));
    const second = (await upload()).asset.id;
    await editor.call('setStatus', { id: second, status_id: 5, reason_id: 7 });
    expect(new Set([first, second, (await upload()).asset.id]).size).toBe(3);
    expect(await titles({})).toHaveLength(2);
  });

  test('that is refused leaves nothing behind', async () => {
    await grant(db, 'newcomer', ['content.edit'], APP);
    const other = (await editor.call('listApps', {})).apps.find(({ id }) => id !== APP).id;
    const file = await fileOf(photo());
    const refusals = [
      await refusal(upload((await photo()).subarray(0, 900))),
      await refusal(upload(photo(), 'a.jpg', as('qa'))),
      await refusal(as('newcomer').call('uploadMedia', { app: other, file })),
      await refusal(editor.call('uploadMedia', { app: 'none', file })),
      await refusal(editor.call('uploadMedia', { app: APP, file: 'words' })),
      await refusal(replace('fractions', photo())),
      String((await call('editor', 'POST', '/v1/media', { app: APP })).status),
    ];
    expect(refusals.map((each) => each.slice(0, 3)).join()).toBe('422,403,403,404,400,422,400');
    expect(await namesIn(files)).toEqual([]);
    expect(await db.selectFrom('media_files').selectAll().execute()).toEqual([]);
  });

  test('outlasts one failure of the store', async () => {
    const put = vi.spyOn(files, 'put').mockImplementationOnce(async (_name, content) => {
      await buffer(content);
      throw new Error('The bucket answered 500.');
    });
    onTestFinished(() => put.mockRestore());
    const { url } = await upload(sample('clip.mp4'));
    expect(Buffer.from(await (await get(url)).arrayBuffer())).toEqual(sample('clip.mp4'));
  });

  test('whose request breaks off is refused', async () => {
    const body =
      '--b\r\nContent-Disposition: form-data; name="file"; filename="a.svg"\r\n\r\n<svg/>';
    const reply = await call('editor', 'POST', '/v1/media', body, {
      'Content-Type': 'multipart/form-data; boundary=b',
    });
    expect(reply.body.meta.message).toBe('The upload was cut off. Try again.');
  });
});

describe('over a real connection, an upload', () => {
  /** Sends the start of a large file. `answered` is the server's reply, though nobody may be left to read it. */
  async function begin(content, beforeAnswering = async (_incoming) => {}) {
    const listener = await listen(0, '127.0.0.1', 0);
    onTestFinished(() => listener.close());
    const headers = {
      Authorization: `Bearer ${await server.tokenOf('editor')}`,
      'Content-Type': 'multipart/form-data; boundary=b',
    };
    const sending = request(`http://127.0.0.1:${listener.port}/v1/media`, {
      method: 'POST',
      headers,
    });
    sending.on('error', () => {});
    onTestFinished(() => void sending.destroy());
    const { answered } = await new Promise((resolve) => {
      listener.serve((incoming, bindings) => {
        const answered = beforeAnswering(bindings.incoming).then(() =>
          app.fetch(incoming, bindings),
        );
        resolve({ answered });
        return answered;
      });
      sending.write('--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n');
      sending.write(Buffer.concat([content, Buffer.alloc(20_000, 1)]));
    });
    return { sending, answered };
  }

  test('of another type is refused before its end', async () => {
    const { sending } = await begin(Buffer.from('Words'));
    expect((await once(sending, 'response'))[0].statusCode).toBe(415);
  });

  test.each([
    ['meanwhile', undefined],
    ['already', (incoming) => once(incoming.destroy(), 'close')],
  ])('whose sender has gone %s ends, and stores nothing', async (_, wait) => {
    const { sending, answered } = await begin(sample('clip.mp4'), wait);
    sending.destroy();
    expect((await answered).status).toBe(400);
    expect(await namesIn(files)).toEqual([]);
  });
});

describe('a file', () => {
  test.each([
    ['?w=640', 'image/avif,image/webp,*/*', 'heif', 640],
    ['?w=640', 'image/avif;q=0, image/webp', 'webp', 640],
    ['?w=500', '*/*', 'jpeg', 640],
    ['?w=99999', 'image/webp', 'webp', 1000],
    ['', 'image/webp', 'jpeg', 1000],
  ])('at %j for %s is a %s of %i', async (query, Accept, format, width) => {
    const reply = await get((await upload()).url + query, { Accept });
    expect(await factsOf(reply)).toMatchObject({ format, width, height: width / 2 });
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      vary: 'Accept',
      'cache-control': 'public, max-age=31536000, immutable',
    });
  });

  test('is made once in each size, however many ask', async () => {
    const { url } = await upload();
    const put = vi.spyOn(files, 'put');
    onTestFinished(() => put.mockRestore());
    const ask = async (width) => (await get(`${url}?w=${width}`)).arrayBuffer();
    await Promise.all([600, 610, 640].map(ask));
    await ask(630);
    expect(put).toHaveBeenCalledTimes(1);
    expect((await get(`${url}?w=wide`)).status).toBe(400);
  });

  test('stays animated in every size', async () => {
    const { url } = await upload((await animation()).gif().toBuffer());
    const modern = await get(`${url}?w=160`, { Accept: 'image/avif,image/webp' });
    expect(await factsOf(modern)).toMatchObject({ format: 'webp', width: 160, pages: 3 });
    expect(await factsOf(await get(`${url}?w=160`))).toMatchObject({ format: 'gif', pages: 3 });
  });

  test('is served in ranges', async () => {
    const clip = sample('clip.mp4');
    const { url } = await upload(clip);
    const end = clip.length - 1;
    for (const [asked, from, to] of [
      ['0-9', 0, 9],
      ['100-', 100, end],
      ['-10', end - 9, end],
      ['5-999999', 5, end],
    ]) {
      const reply = await get(url, { Range: `bytes=${asked}` });
      expect([reply.status, reply.headers.get('Content-Range')]).toEqual([
        206,
        `bytes ${from}-${to}/${clip.length}`,
      ]);
      expect(Buffer.from(await reply.arrayBuffer())).toEqual(clip.subarray(from, to + 1));
    }
    const { headers } = await app.request(url, { method: 'HEAD' });
    expect(headers.get('Content-Length')).toBe(String(clip.length));
    expect((await get(url, { Range: `bytes=${clip.length}-` })).status).toBe(416);
    expect((await get(url, { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
  });

  test('that is an SVG is forbidden to run or fetch anything', async () => {
    const reply = await get((await upload('<svg onload="x()"/>')).url);
    expect(reply.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none';.* sandbox$/);
    expect(await reply.text()).not.toContain('onload');
  });
});

describe('pupils', () => {
  test('get what draws a picture with its page, and not its title or file name', async () => {
    const { asset, url } = await upload(photo(), 'The answer is B.jpg');
    await setDetail(asset.id, ['alt'], 'A pond');
    await editor.write(COVER, asset.id);
    const page = await lesson();
    expect(page.media).toEqual({
      [asset.id]: {
        kind: 'picture',
        url,
        width: 1000,
        height: 500,
        resizable: true,
        alt: 'A pond',
      },
    });
    expect(JSON.stringify(page.sections)).toContain(asset.id);
  });

  test('get a video with its poster, captions and transcript', async () => {
    const [{ id }, poster] = [(await upload(sample('clip.webm'))).asset, await upload()];
    const { url } = await editor.call('uploadCaptions', {
      id,
      language: 'en-US',
      file: await fileOf(SRT),
    });
    await setDetail(id, ['poster'], poster.asset.id);
    await setDetail(id, ['transcript'], 'Hello');
    await editor.write(COVER, id);
    expect((await lesson()).media).toMatchObject({
      [id]: {
        poster: poster.asset.id,
        captions: [{ language: 'en-US', url }],
        transcript: 'Hello',
      },
      [poster.asset.id]: { url: poster.url },
    });
    expect(await (await get(url)).text()).toMatch(/^WEBVTT/);
  });

  test("get the pictures that a scope's data names", async () => {
    const { asset, url } = await upload();
    await editor.save({
      op: 'set',
      asset: 'moon',
      path: ['extended_data', 'settings', 'picture'],
      to: asset.id,
    });
    const { body } = await call(undefined, 'GET', '/v1/scope_data/asset_by_id?id=moon');
    expect([body.data.settings.picture, body.media[asset.id].url]).toEqual([asset.id, url]);
  });

  test('cannot reach a file that only hidden content uses, by its id, its title or its hash', async () => {
    const { asset, url } = await upload();
    await editor.write(COVER, asset.id);
    await editor.call('setStatus', { id: 'fractions-plan', status_id: 2 });
    const [hash] = await namesIn(files);
    for (const path of [
      '/v1/composed_page?path=/lesson/fractions',
      `/v1/composed_page?path=/${asset.id}`,
      `/v1/scope_data/asset_by_id?id=${asset.id}`,
      '/v1/scope_data/search?text=Pond',
      '/v1/media',
    ])
      expect(await (await get(path)).text(), path).not.toContain(url);
    for (const name of [hash, `${hash}.jpg`, asset.id, '%00'])
      expect((await get(`/v1/media/files/${name}`)).status).toBe(404);
  });

  test.each([2, 5])(
    'get neither the id nor the file of an item with the status %i',
    async (status_id) => {
      const { id } = (await upload()).asset;
      await editor.write(COVER, id);
      await editor.call('setStatus', { id, status_id, reason_id: 7 });
      expect(JSON.stringify(await lesson())).not.toMatch(/media-|\/v1\/media/);
    },
  );
});

describe('an item', () => {
  test('that is replaced changes in every use, and can be reverted', async () => {
    const { asset, url } = await upload();
    await setDetail(asset.id, ['alt'], 'A pond');
    await editor.write(COVER, asset.id);
    const replaced = await replace(asset.id, photo('red'));
    expect(replaced.url).not.toBe(url);
    expect((await lesson()).media[asset.id]).toMatchObject({ url: replaced.url, alt: 'A pond' });

    await editor.call('revertToVersion', { id: asset.id, version: 2, excluded_sections: [] });
    expect((await lesson()).media[asset.id].url).toBe(url);
    expect(await refusal(replace(asset.id, sample('clip.mp4')))).toMatch(
      /a video cannot replace it/,
    );
    const { id } = (await upload(sample('clip.mp4'))).asset;
    expect(await refusal(replace(id, sample('tone.mp3')))).toMatch(/a recording cannot replace it/);
  });

  test.each([
    [['file', 'url'], 'https://elsewhere.test/a.jpg', /is not stored here/],
    [['file', 'width'], 5, /is not stored here/],
    [['file'], undefined, /expected an uploaded file/],
    [['focus'], { x: 101, y: 0 }, /media.focus.x/],
    [['alt'], 5, /media.alt/],
    [['credit'], 'x'.repeat(501), /Credit must be/],
  ])('refuses an edit of %j', async (path, to, why) => {
    expect(await refusal(setDetail((await upload()).asset.id, path, to))).toMatch(why);
  });

  test('is found by its words and by filters, and knows its pages', async () => {
    const { id } = (await upload()).asset;
    await upload(sample('clip.mp4'), 'Frog.mp4');
    await setDetail(id, ['alt'], 'Water 100% still');
    await editor.write(COVER, id);
    const pages = async () =>
      (await editor.call('listUsages', { id })).results.map((page) => page.id);

    expect(await titles({})).toEqual(['Frog', 'Pond']);
    expect(await titles({ text: 'STILL 0%' })).toEqual(['Pond']);
    for (const query of [{ kind: 'playable' }, { only: 'undescribed' }, { only: 'unused' }])
      expect(await titles(query)).toEqual(['Frog']);
    expect((await editor.call('searchAssets', { text: 'Pond' })).results).toEqual([]);
    expect(await pages()).toEqual(['fractions']);
    await editor.write(COVER, undefined);
    expect(await pages()).toEqual([]);
  });

  test('is in the sitemap only once it is Deleted', async () => {
    const { id } = (await upload()).asset;
    const groups = async () =>
      Object.keys((await editor.call('readSitemap', { text: id })).sitemap);
    expect(await groups()).toEqual([]);
    await editor.call('setStatus', { id, status_id: 5, reason_id: 7 });
    expect(await groups()).toEqual(['deleted']);
  });
});

describe('in a draft', () => {
  test('an upload and its use stay there until it is published', async () => {
    const draft = await start();
    const { asset, url } = await upload(photo(), undefined, draft);
    await draft.write(COVER, asset.id);
    expect([await titles({}), await titles({}, draft)]).toEqual([[], ['Pond']]);
    expect((await draft.call('listUsages', { id: asset.id })).results).toHaveLength(1);
    expect((await lesson()).media).toBeUndefined();
    expect((await lesson(`&preview=${await previewToken(draft.id)}`)).media[asset.id].url).toBe(
      url,
    );
    const taking = step('editor', 'takeOutChange', draft.id, { change: `new ${asset.id}` });
    expect(await refusal(taking)).toMatch(/^409 This draft shows "Pond"/);

    await publish(draft.id, 'editor');
    expect((await lesson()).media[asset.id].url).toBe(url);
    expect((await editor.call('listUsages', { id: asset.id })).results).toHaveLength(1);
  });

  test('the same bytes are one item with those of Live and of another draft', async () => {
    const [draft, other] = [await start(), await start('editor', 'Other')];
    const { id } = (await upload(photo(), 'In the draft.jpg', draft)).asset;
    await setDetail(id, ['alt'], 'A pond', draft);
    await draft.write(COVER, id);
    await upload(photo(), 'In the other.jpg', other);
    await upload();
    await setDetail(id, ['credit'], 'Ada');
    expect(await titles({}, draft)).toEqual(['Pond']);

    await publish(draft.id, 'editor');
    expect([await titles({}), await titles({}, other)]).toEqual([['Pond'], ['Pond']]);
    expect((await lesson()).media[id]).toMatchObject({ alt: 'A pond', credit: 'Ada' });
  });

  test('a use is named to those who would delete the item live', async () => {
    const { id } = (await upload()).asset;
    await (await start()).write(COVER, id);
    expect(await editor.call('listUsages', { id })).toMatchObject({
      results: [],
      drafts: ['Next term'],
    });
  });

  test('a replacement that meets another is one conflict, between whole files', async () => {
    const { id } = (await upload()).asset;
    const draft = await start();
    const own = await replace(id, photo('red'), draft);
    await replace(
      id,
      sharp(await photo())
        .resize(300)
        .png()
        .toBuffer(),
    );
    expect((await read(draft.id)).conflicts).toHaveLength(1);
    expect((await draft.asset(id)).extended_data).toEqual(own.asset.extended_data);
  });
});

test('cleaning up removes only what no history and no draft needs', async () => {
  const { asset, url: earlier } = await upload();
  const kept = [earlier, (await replace(asset.id, photo('red'))).url];
  await editor.call('setStatus', { id: asset.id, status_id: 5, reason_id: 7 });
  kept.push((await upload(photo('green'), undefined, await start())).url);
  const dropped = await start('editor', 'Dropped');
  const { url } = await upload(photo('black'), undefined, dropped);
  await (await get(`${url}?w=160`)).arrayBuffer();
  await step('editor', 'discardDraft', dropped.id);

  const [past, future] = [-1, 1].map((hours) => new Date(Date.now() + hours * 3_600_000));
  expect((await cleanUpFiles(db, files, { before: past })).files).toBe(0);
  expect((await cleanUpFiles(db, files, { before: future, isDryRun: true })).files).toBe(2);
  expect(await namesIn(files)).toHaveLength(5);
  expect((await cleanUpFiles(db, files, { before: future })).files).toBe(2);
  expect((await get(url)).status).toBe(404);
  for (const each of kept) expect(await factsOf(await get(each))).toMatchObject({ width: 1000 });
});

test('an export carries the files, and says so when it cannot', async () => {
  const folder = await makeFolder();
  const source = await makeSource({ isSeeded: false });
  const target = await openDatabase(source);
  onTestFinished(() =>
    target
      .close()
      .then(source.drop)
      .then(() => rm(folder, { recursive: true })),
  );
  const [file, store] = [join(folder, 'export.jsonl'), folderStore(join(folder, 'media'))];
  await editor.write(COVER, (await upload()).asset.id);
  await upload(
    Buffer.concat([sample('clip.mp4'), Buffer.alloc(200_000, 1)]),
    undefined,
    await start(),
  );

  await expect(exportDatabase(db, file, undefined, store)).rejects.toThrow(/is not in the folder/);
  await exportDatabase(db, file, undefined, files);
  await importDatabase(target.db, file, { files: store });
  expect(await namesIn(store)).toHaveLength(2);
  for (const name of await namesIn(files))
    expect(
      (await buffer(await store.read(name))).equals(await buffer(await files.read(name))),
    ).toBe(true);
  for (const table of ['media_files', 'media_uses']) {
    const rows = (from) => from.selectFrom(table).selectAll().execute();
    expect(await rows(target.db)).toEqual(await rows(db));
  }

  await writeFile(file, (await readFile(file, 'utf8')).replace('AQEBAQEB', 'AQEBAQEC'));
  await expect(importDatabase(target.db, file, { files: store, replace: true })).rejects.toThrow(
    /cannot be imported/,
  );
});
