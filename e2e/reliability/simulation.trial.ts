import { setImmediate as settle } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { grant } from '../../src/server/admin/users/permissions.ts';
import { startTestServer } from '../../src/server/testing/test-server.ts';
import { createFaultyNetwork } from './support/faulty-network.ts';
import { SECTIONS, SimulatedPerson } from './support/simulated-person.ts';
import { addSections, clientFor, PAGE, tokenFor } from './support/staff.ts';
import { count, createRandom, report, sized } from './support/trial.ts';

const EDITS = sized(600, 10_000);
const NAMES = ['ada', 'ben', 'cai', 'dee', 'eli'];

const { app, db, call, stored } = await startTestServer();

test(`${EDITS} edits by five people, through every fault, are each stored once`, async () => {
  const applied = {};
  const faults = [];
  async function server(path, request) {
    const reply = await app.request(path, request);
    const text = await reply.text();
    if (path === '/v1/edits' && reply.ok) {
      const { skipped } = JSON.parse(text);
      for (const { id } of JSON.parse(request.body).steps)
        if (!skipped.includes(id)) count(applied, id);
    }
    // No real 5xx, and no second attempt at a step that is stored, even one that is refused.
    if (reply.status >= 500 || (!reply.ok && applied[JSON.parse(text).step_id])) faults.push(text);
    return new Response(text, reply);
  }

  const random = createRandom();
  const network = createFaultyNetwork(server, random);
  const world = { random, network, server, tally: {} };
  await addSections(clientFor(await tokenFor('editor'), server), SECTIONS);
  // The editors' waits before saving and retrying then pass only when the simulation says so.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const people = [];
  for (const name of NAMES) {
    await grant(db, name, ['content.edit']);
    people.push(new SimulatedPerson(name, await tokenFor(name), world));
    await people.at(-1).openTab();
  }

  for (let made = 0; made < EDITS; await settle()) {
    const person = random.pick(people);
    const roll = random.next();
    if (roll < 0.3) {
      person.edit();
      made++;
    } else if (roll < 0.8) await network.deliverOne();
    else if (roll < 0.86) vi.advanceTimersByTime(random.below(1500));
    else if (roll < 0.89) void person.tab.editor.flush();
    else if (roll < 0.92) void person.readSections();
    else if (roll < 0.993) person.answerConflict();
    else {
      const hasCrashed = random.chance(0.5);
      count(world.tally, hasCrashed ? 'crashed tabs' : 'closed tabs');
      person.closeTab(hasCrashed);
      await person.openTab();
    }
  }

  network.isHealthy = true;
  async function deliverAll() {
    for (await settle(); network.size() > 0; await settle()) await network.deliverOne();
  }
  for (
    let round = 0;
    round < 100 && people.some(({ tab }) => tab.editor.state.pending.length > 0);
    round++
  ) {
    for (const person of people) {
      person.answerConflict();
      void person.tab.editor.flush();
    }
    await deliverAll();
  }
  await deliverAll();
  for (const person of people) void person.readSections();
  await deliverAll();

  expect(faults).toEqual([]);

  // None lost.
  const owed = people.flatMap((person) => [...person.owed]);
  expect(owed.filter((id) => !applied[id])).toEqual([]);
  const nodes = [];
  for (const section of SECTIONS) {
    for (const { id, settings } of (await stored(section)).tree.slotMap.items)
      nodes.push([id, { section, ...settings }]);
  }
  expect(nodes.sort()).toEqual(people.flatMap((person) => [...person.nodes]).sort());

  // None twice: by the server's replies, and by its history, in which no count may ever fall.
  expect(Object.entries(applied).filter(([, times]) => times > 1)).toEqual([]);
  const versions = await db
    .selectFrom('asset_versions')
    .select('snapshot')
    .where('asset_id', 'in', SECTIONS)
    .orderBy('create_date')
    .execute();
  const highest = {};
  for (const { id, settings } of versions.flatMap(
    ({ snapshot }) => snapshot.tree?.slotMap.items ?? [],
  )) {
    if (settings.typed < highest[id]) expect.unreachable(`${id} went back to ${settings.typed}`);
    highest[id] = settings.typed;
  }

  // Everyone sees what pupils get, and has nothing left in the journal.
  const { page } = (await call(undefined, 'GET', `/v1/composed_page?path=${PAGE}`)).body;
  for (const { tab, storage } of people) {
    expect(tab.editor.state.page.sections).toEqual(page.sections);
    expect(Object.keys(storage)).toEqual([]);
  }
  expect(Object.keys(network.tally), 'every fault has happened').toHaveLength(6);
  report('Simulation', {
    edits: EDITS,
    steps: owed.length,
    versions: versions.length,
    ...network.tally,
    ...world.tally,
  });
});
