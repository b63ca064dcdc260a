import { expect, test } from 'vitest';
import { startTestServer } from '../server/testing/test-server.ts';
import { restore, SHORTENED_JSON, shorten } from './shortened-json.ts';

const { call, storedNode } = await startTestServer();

const words = (count, joint = ' ') =>
  Array.from({ length: count }, (_, index) => ((index * 7919) % 100_003).toString(36)).join(joint);
const overTheWire = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

test.each([' ', '🌙', '\u0001"', '水'])('texts joined by %j come back whole', (joint) => {
  for (let cut = 0; cut < 70; cut++) {
    const from = words(300, joint);
    const to = [...from].toSpliced(400 + cut, 1, '🌚').join('');
    const json = JSON.stringify(['x'.repeat(cut * 3), from, to]);
    const short = shorten(json);
    expect(short.length).toBeLessThan(json.length * 0.7);
    expect(restore(overTheWire(short), json.length)).toBe(json);
  }
});

test('the server stores a shortened save, and refuses one that is malformed or endless', async () => {
  const send = (body) =>
    call('editor', 'POST', '/v1/edits', body, { 'Content-Type': SHORTENED_JSON });
  const texts = ['Warm up', words(8000), `${words(8000)} more`];
  const steps = [0, 1].map((index) => {
    const [from, to] = texts.slice(index);
    const edit = {
      op: 'set',
      asset: 'fractions-plan',
      node: 'n3',
      path: ['text', 'title'],
      from,
      to,
    };
    return { id: `long-${index}`, label: 'Edit Card', edits: [edit] };
  });
  const body = shorten(JSON.stringify({ steps }));
  expect(body.length).toBeLessThan(60_000);
  expect((await send(body)).status).toBe(200);
  expect((await storedNode('fractions-plan', 'n3')).text.title).toBe(texts[2]);

  const doubling = Array.from({ length: 40 }, (_, power) => `\u00010,${2 ** power}\u0001`).join('');
  for (const bad of ['{\u00015,9\u0001}', '{\u0001x\u0001}', `a${doubling}`])
    expect((await send(bad)).status).toBe(400);
});
