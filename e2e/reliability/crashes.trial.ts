import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { DATABASES, databaseFor, serve } from './support/processes.ts';
import { count, createRandom, report, sized } from './support/trial.ts';
import { prepareWriters } from './support/writers.ts';

const KILLS = sized(2, 20);
const NO_RATE_LIMIT = ['--rate-limit', '0'];

/** Waits until every writer has had so many more saves acknowledged. */
function progress(writers, saves) {
  const before = Object.entries(writers.acknowledged());
  const hasMoved = () =>
    before.every(([name, count]) => writers.acknowledged()[name] >= count + saves);
  return vi.waitUntil(hasMoved, { timeout: 50_000, interval: 10 });
}

test.each(DATABASES)(`on %s, every acknowledged write outlives ${KILLS} kills`, async (kind) => {
  const random = createRandom();
  const database = await databaseFor(kind);
  let url: string | undefined;
  const writers = await prepareWriters(database, 5, (path, request) =>
    url ? fetch(url + path, request) : Promise.reject(),
  );
  let server = await serve(database.env, NO_RATE_LIMIT);
  const stop = writers.start();
  let storedUnheard = 0;

  for (let kill = 0; kill < KILLS; kill++) {
    url = server.url;
    await progress(writers, 2);
    await pause(random.below(500));
    await server.stop('SIGKILL');
    url = undefined;
    server = await serve(database.env, NO_RATE_LIMIT);

    // Read before any writer reaches the new process, so that no resend can cover a loss.
    const { counters } = await writers.readStored(server.url);
    for (const [name, acknowledged] of Object.entries(writers.acknowledged())) {
      expect(counters[name] - acknowledged).toBeOneOf([0, 1]);
      storedUnheard += counters[name] - acknowledged;
    }
  }
  url = server.url;
  await stop();
  expect(await writers.readStored(url)).toEqual({
    counters: writers.acknowledged(),
    saves: writers.total(),
  });
  report(`Kills on ${kind}`, { kills: KILLS, acknowledged: writers.total(), storedUnheard });
});

test.runIf(DATABASES.includes('PostgreSQL'))(
  'editors carry on when one of two instances is killed',
  async () => {
    const random = createRandom();
    const database = await databaseFor('PostgreSQL');
    const tally = {};
    // A balancer that never learns of the death.
    const writers = await prepareWriters(database, 10, async (path, request) => {
      const reply = await fetch(random.pick(servers).url + path, request).catch(
        () => new Response('', { status: 502 }),
      );
      count(tally, reply.status);
      return reply;
    });
    const servers = await Promise.all([
      serve(database.env, NO_RATE_LIMIT),
      serve(database.env, NO_RATE_LIMIT),
    ]);

    const stop = writers.start();
    await progress(writers, sized(5, 100));
    await servers[0].stop('SIGKILL');
    const beforeKill = writers.total();
    await progress(writers, sized(5, 100));
    await stop();

    expect(await writers.readStored(servers[1].url)).toEqual({
      counters: writers.acknowledged(),
      saves: writers.total(),
    });
    expect(Object.keys(tally)).toEqual(['200', '502']);
    report('Two instances', { beforeKill, afterKill: writers.total() - beforeKill, ...tally });
  },
);
