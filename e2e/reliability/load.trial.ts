import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DATABASES, databaseFor, serve } from './support/processes.ts';
import { PAGE } from './support/staff.ts';
import { count, percentile, report, sized, times } from './support/trial.ts';
import { prepareWriters } from './support/writers.ts';

const SECONDS = sized(2, 60);
const EDITORS = 50;
const PUPILS = 20;

test.each(DATABASES)(
  `on %s, ${EDITORS} editors save for ${SECONDS} s while pupils read`,
  async (kind) => {
    const database = await databaseFor(kind);
    const statuses = {};
    async function send(path, request?) {
      const reply = await fetch(server.url + path, request).catch(() => Response.error());
      count(statuses, reply.status);
      return reply;
    }
    const writers = await prepareWriters(database, EDITORS, send);
    const server = await serve(database.env, ['--address-rate-limit', '0']);

    const reads = [];
    let isReading = true;
    async function read() {
      while (isReading) {
        const start = performance.now();
        await (await send(`/v1/composed_page?path=${PAGE}`)).arrayBuffer();
        reads.push(performance.now() - start);
      }
    }

    const stop = writers.start();
    const reading = Promise.all(times(PUPILS, read));
    await pause(SECONDS * 1000);
    isReading = false;
    await Promise.all([stop(), reading]);

    expect(Object.keys(statuses)).toEqual(['200']);
    expect(await writers.readStored(server.url)).toEqual({
      counters: writers.acknowledged(),
      saves: writers.total(),
    });
    const [saveP95, readP95] = [writers.latencies, reads].map((values) => percentile(values, 0.95));
    report(`Load on ${kind}`, { saves: writers.total(), saveP95, reads: reads.length, readP95 });
  },
);
