// What uploads cost the server, and the pupils who read from it meanwhile.
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { test } from 'vitest';
import { hasSeaweed } from '../../src/server/testing/seaweed.ts';
import { sample } from '../../src/server/testing/uploads.ts';
import { databaseFor, openBucket, serve } from '../reliability/support/processes.ts';
import { tokenFor } from '../reliability/support/staff.ts';

const MB = 2 ** 20;
const VIDEO_MB = 500;
const PHOTOS = 20;
const USUAL_MS = 10_000;
const READ_GAP_MS = 20;

const token = await tokenFor('editor');
const print = (line) => process.stdout.write(`${line}\n`);

/** Twelve megapixels with grain, which compresses about as badly as a phone's photo. */
const makePhoto = () =>
  sharp(randomBytes(1000 * 750 * 3), { raw: { width: 1000, height: 750, channels: 3 } })
    .resize(4000)
    .jpeg({ quality: 80 })
    .toBuffer();

/** A whole MP4, and after it a box of padding. */
async function* makeVideo() {
  yield sample('clip.mp4');
  const header = Buffer.from('\0\0\0\0free');
  header.writeUInt32BE(8 + VIDEO_MB * MB);
  yield header;
  const padding = randomBytes(MB);
  for (let count = 0; count < VIDEO_MB; count++) yield padding;
}

async function upload(url, chunks) {
  async function* form() {
    yield Buffer.from(
      '--part\r\nContent-Disposition: form-data; name="file"; filename="Bench"\r\n\r\n',
    );
    yield* chunks;
    yield Buffer.from('\r\n--part--\r\n');
  }
  const reply = await fetch(`${url}/v1/media`, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${token}`,
      'Content-Type': 'multipart/form-data; boundary=part',
    },
    body: form(),
    duplex: 'half',
    redirect: 'error',
  });
  if (!reply.ok) throw new Error(await reply.text());
  return (await reply.json()).url;
}

async function download(url, headers) {
  const reply = await fetch(url, { headers });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}.`);
  for await (const _ of reply.body);
  return reply.headers.get('Content-Type');
}

/** Takes a sample again and again until the work is done. */
async function sampleDuring(work, takeSample) {
  const began = performance.now();
  let isDone = false;
  const result = work.finally(() => {
    isDone = true;
  });
  result.catch(() => {});
  const samples = [];
  while (!isDone) {
    samples.push(await takeSample());
    await sleep(READ_GAP_MS);
  }
  const seconds = (performance.now() - began) / 1000;
  return { result: await result, seconds, samples: samples.sort((a, b) => a - b) };
}

async function measureMemory(url, pid) {
  const readMegabytes = async () =>
    Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${pid}`])).stdout) / 1024;
  async function measure(what, start) {
    const before = await readMegabytes();
    const { result, seconds, samples } = await sampleDuring(start(), readMegabytes);
    const rise = Math.max(samples.at(-1) - before, 0).toFixed(0);
    print(`${what}: ${seconds.toFixed(1)} s, memory up ${rise} MB from ${before.toFixed(0)}`);
    return result;
  }
  const path = await measure(`${VIDEO_MB} MB video in`, () => upload(url, makeVideo()));
  await measure(`${VIDEO_MB} MB video out`, () => download(url + path));
}

async function measureReads(url, photos) {
  async function timeRead() {
    const began = performance.now();
    await download(`${url}/v1/composed_page?path=/lesson/water-cycle`);
    return performance.now() - began;
  }
  let usual: number[] | undefined;
  async function measure(what, work) {
    const { result, seconds, samples } = await sampleDuring(work, timeRead);
    const times = [0.5, 0.95].map((share) => samples[Math.floor(samples.length * share)]);
    usual ??= times;
    const [median, slow] = times.map(
      (ms, at) => `${ms.toFixed(1)} ms (${(ms / usual[at]).toFixed(2)}x)`,
    );
    print(
      `Reads ${what}: median ${median}, p95 ${slow}, ${samples.length} in ${seconds.toFixed(1)} s`,
    );
    return result;
  }
  async function resize(path) {
    const type = await download(`${url}${path}?w=1280`, { Accept: 'image/avif' });
    if (type !== 'image/avif') throw new Error(`${path} was not resized.`);
  }

  await sampleDuring(sleep(USUAL_MS), timeRead);
  await measure('as usual', sleep(USUAL_MS));
  const uploading = Promise.all(photos.map((photo) => upload(url, [photo])));
  const paths = await measure(`while ${PHOTOS} photos come in`, uploading);
  await measure(`while ${PHOTOS} photos are resized`, Promise.all(paths.map(resize)));
  await measure('as usual again', sleep(USUAL_MS));
}

test.each(hasSeaweed ? ['a folder', 'SeaweedFS'] : ['a folder'])('uploads to %s', async (store) => {
  const photos = [];
  while (photos.length < PHOTOS) photos.push(await makePhoto());
  const { env } = await databaseFor('PGlite');
  const { url, pid } = await serve({ ...env, ...(store === 'SeaweedFS' && (await openBucket())) });

  const size = (photos[0].length / MB).toFixed(1);
  print(`To ${store}, on ${cpus().length} x ${cpus()[0].model}, with photos of ${size} MB`);
  // The database frees its memory of starting up meanwhile, which would hide a rise.
  await sleep(USUAL_MS);
  await measureMemory(url, pid);
  await measureReads(url, photos);
});
