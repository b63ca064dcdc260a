import { setImmediate as settle } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { grant } from '../../src/server/admin/users/permissions.ts';
import { startTestServer } from '../../src/server/testing/test-server.ts';
import { createFaultyNetwork } from './support/faulty-network.ts';
import { addSections, clientFor, tokenFor } from './support/staff.ts';
import { createRandom, report, sized, times } from './support/trial.ts';
import { findNode, NODE, Typist, toParagraph, typedWordsIn } from './support/typist.ts';

const WORDS = sized(250, 2000);
const NAMES = ['ada', 'ben', 'cai', 'dee', 'eli'];

const { app, db } = await startTestServer();

test(`${WORDS} words that five people type into one paragraph and one array, while those move, are stored or offered back`, async () => {
  /** The steps of typing that met a colleague's change or move. */
  const collided = new Set();
  async function server(path, request) {
    const reply = await app.request(path, request);
    const text = await reply.text();
    expect(reply.status, text).toBeLessThan(500);
    const step =
      reply.status === 409 &&
      JSON.parse(request.body).steps.find(({ id }) => id === JSON.parse(text).step_id);
    if (step?.label === 'Type') collided.add(step.id);
    return new Response(text, reply);
  }

  const setUp = clientFor(await tokenFor('editor'), server);
  await addSections(setUp, ['first', 'second', 'third']);
  const item = {
    id: NODE.node,
    text: { body: toParagraph(times(60, (index) => `word-${index}`).join(' ')) },
    settings: { answers: times(4, (index) => ({ text: `This is answer-${index}` })) },
  };
  const at = { asset: NODE.asset, slot: { node: 'root', name: 'items' }, before: null };
  await setUp.call('saveEdits', {
    steps: [{ id: 'shared', label: '', edits: [{ op: 'insert', at, item }] }],
  });

  const random = createRandom();
  const network = createFaultyNetwork(server, random);
  const world = { random, network, server, typed: new Set(), offered: new Set(), tally: {} };
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const people = [];
  for (const name of NAMES) {
    await grant(db, name, ['content.edit']);
    people.push(new Typist(name, await tokenFor(name), world));
    await people.at(-1).readPage(people.at(-1).directClient);
  }

  for (; world.typed.size < WORDS; await settle()) {
    const person = random.pick(people);
    const roll = random.next();
    if (roll < 0.15) person.type();
    else if (roll < 0.16) person.move();
    else if (roll < 0.76) await network.deliverOne();
    else if (roll < 0.84) vi.advanceTimersByTime(random.below(1500));
    else if (roll < 0.92) void person.readPage();
    else person.answerConflict();
  }

  network.isHealthy = true;
  const isPending = ({ editor }) => editor.state.pending.length > 0;
  for (let round = 0; round < 200 && people.some(isPending); round++) {
    for (const { editor } of people) void editor.flush();
    for (await settle(); network.size() > 0; await settle()) await network.deliverOne();
    for (const person of people) person.answerConflict();
  }
  expect(people.filter(isPending)).toEqual([]);

  for (const person of people) await person.readPage(person.directClient);
  const [stored, ...others] = people.map(({ editor }) => findNode(editor.state).node);
  expect(others).toEqual(others.map(() => stored));
  const words = typedWordsIn(stored);
  const lost = [...world.typed].filter((word) => !words.includes(word) && !world.offered.has(word));
  expect(lost).toEqual([]);
  expect(
    words.filter((word, index) => words.indexOf(word) < index),
    'stored twice',
  ).toEqual([]);

  const { questions = 0, moves } = world.tally;
  expect([moves > 0, questions > 0, collided.size > questions], 'the trial met each case').toEqual([
    true,
    true,
    true,
  ]);
  report('Typing', {
    'words typed': world.typed.size,
    'words stored': words.length,
    'words offered back and not stored': world.typed.size - words.length,
    collisions: collided.size,
    ...world.tally,
    'share of collisions with a question': `${Math.round((100 * questions) / collided.size)}%`,
  });
});
